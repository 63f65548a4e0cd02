package dev.emberfen.game.feature;

import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.feature.adventure.KeepFeature;
import dev.emberfen.game.feature.adventure.PassageFeature;
import dev.emberfen.game.feature.adventure.SpeakerFeature;
import dev.emberfen.game.feature.adventure.view.RegionView;
import dev.emberfen.game.feature.drift.DriftFeature;
import dev.emberfen.game.feature.gate.GateFeature;
import dev.emberfen.game.feature.gauge.GaugeFeature;
import dev.emberfen.game.feature.grazer.GrazerFeature;
import dev.emberfen.game.feature.grower.GrowerFeature;
import dev.emberfen.game.feature.grower.view.GrowerView;
import dev.emberfen.game.feature.hunter.HunterFeature;
import dev.emberfen.game.feature.hunter.view.HunterView;
import dev.emberfen.game.feature.launcher.LauncherFeature;
import dev.emberfen.game.feature.lift.LiftFeature;
import dev.emberfen.game.feature.lift.view.LiftView;
import dev.emberfen.game.feature.plate.PlateFeature;
import dev.emberfen.game.feature.projectile.ProjectileFeature;
import dev.emberfen.game.feature.spout.SpoutFeature;
import dev.emberfen.game.feature.windfall.PropFeature;
import dev.emberfen.game.feature.windfall.WeatherFeature;
import dev.emberfen.game.feature.windfall.WindfallMode;
import dev.emberfen.game.feature.windfall.view.ArenaView;
import dev.emberfen.game.feature.windfall.view.WindfallScreens;
import dev.emberfen.game.feature.wisp.WispFeature;
import dev.emberfen.game.feature.wisp.view.WispView;

/** Every feature of the game, one to a line. This is the only place outside a feature's folder that names it. */
public final class Features {
    public static final FeatureSet ALL = FeatureSet.CORE
            .with(new GrazerFeature())
            .with(new HunterFeature(), new HunterView.Factory())
            .with(new DriftFeature())
            .with(new ProjectileFeature())
            .with(new PlateFeature())
            .with(new GaugeFeature())
            .with(new GateFeature())
            .with(new LiftFeature(), new LiftView.Factory())
            .with(new SpoutFeature())
            .with(new LauncherFeature())
            .with(new GrowerFeature(), new GrowerView.Factory())
            .with(new WispFeature(), new WispView.Factory())
            .with(new PassageFeature(), new KeepFeature(), new SpeakerFeature(), new RegionView.Factory())
            .with(
                    new PropFeature(),
                    new WeatherFeature(),
                    new WindfallMode(),
                    new ArenaView.Factory(),
                    new WindfallScreens());

    private Features() {}
}
