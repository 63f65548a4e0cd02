package dev.emberfen.game.client.guide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.client.input.Controls;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.session.settings.Settings;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.solver.forecast.Forecast;
import dev.emberfen.game.solver.forecast.Forecaster;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreviewsTest {
    private static Guidance.Preview aim(Simulation sim, Control control, int column) {
        Controls controls = new Controls(new Settings());
        controls.set(Control.POINTER_STRIKE, true, sim);
        controls.clearPresses();
        controls.set(control, true, sim);
        Vec3 pointer = sim.coverage().floor(new Tile(column, 0)).orElseThrow();
        return new Previews(sim).of(controls, pointer).orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"gggggg, 1", "ggffff, 0"})
    void aCloudShowsABlastOnlyIfItCouldStillExplodeWhereItStops(String ground, int blasts) {
        Simulation sim = TestLevels.play("@G.... " + ground + "\nskills: [gust]");
        Thing gas = TestLevels.one(sim, "gas");

        Guidance.Preview preview = aim(sim, Control.SKILL_1, 1);

        assertThat(preview.forecast().stops()).hasSize(1);
        assertThat(new BlastWatch(sim).of(List.of(gas), Optional.of(preview))).hasSize(blasts);
    }

    @ParameterizedTest
    @CsvSource({"l, poisoned", "G, ''"})
    void aGustShowsTheStateThatItWillStrip(String thing, String lost) {
        Simulation sim = TestLevels.play("@." + thing + "....\nskills: [gust]");

        assertThat(aim(sim, Control.SKILL_1, 2).forecast().losses().stream()
                        .map(each -> each.state().name())
                        .collect(Collectors.joining()))
                .isEqualTo(lost);
    }

    @Test
    void aStateThatGoesWithItsThingIsNotShownAsStripped() {
        Simulation burnt = TestLevels.play("@.G....\nskills: [flame]");
        Simulation stripped = TestLevels.play("@.l....\nskills: [gust]");

        assertThat(aim(burnt, Control.SKILL_1, 2).forecast().losses())
                .isNotEmpty()
                .allMatch(Forecast.Loss::fatal);
        assertThat(aim(stripped, Control.SKILL_1, 2).forecast().losses())
                .isNotEmpty()
                .noneMatch(Forecast.Loss::fatal);
    }

    @Test
    void aCloudThatAGustsFlameWillReachShowsItsBlast() {
        Simulation sim = TestLevels.play("@f.G....\nskills: [gust]");

        Guidance.Preview preview = aim(sim, Control.SKILL_1, 3);

        assertThat(new BlastWatch(sim).of(List.of(TestLevels.one(sim, "gas")), Optional.of(preview)))
                .hasSize(1);
    }

    @Test
    void aBlastMarksAHeroWhoWouldWalkIntoItToCast() {
        Simulation sim = TestLevels.play("@...1\n1: {thing: pot, buffs: [poisoned], seconds: 60}\nskills: [flame]");
        Controls controls = new Controls(new Settings());
        controls.set(Control.POINTER_STRIKE, true, sim);
        controls.clearPresses();
        controls.set(Control.SKILL_1, true, sim);

        Guidance shown = new Guide(controls, sound -> {})
                .update(sim, TestLevels.one(sim, "pot").position(), 0);

        assertThat(sim.coverage().things(shown.blasts().get(0))).doesNotContain(sim.hero());
        assertThat(shown.reachedBy(shown.blasts().get(0), sim)).contains(sim.hero());
    }

    @Test
    void aThrowIsPreviewedWhileTheHeroIsStillHoldingItOut() {
        Simulation sim = TestLevels.play("b@....", "lift 0,0");
        Tile atRest =
                Tile.at(aim(sim, Control.THROW, 3).forecast().stops().get(0).at());
        sim.step(Command.use(Action.STRIKE, new Vec3(2, 0, 0)));
        assertThat(sim.heroState().activity()).isEqualTo(HeroActivity.HOLD_OUT);

        assertThat(aim(sim, Control.THROW, 3).forecast().stops())
                .extracting(stop -> Tile.at(stop.at()))
                .containsExactly(atRest);
    }

    @Test
    void anAimIsWhereThePointerIsByTheFrameAfterItStops() {
        Simulation sim = TestLevels.play("b@....", "lift 0,0");
        Controls controls = new Controls(new Settings());
        controls.set(Control.POINTER_STRIKE, true, sim);
        controls.clearPresses();
        controls.set(Control.THROW, true, sim);
        Previews previews = new Previews(sim);

        for (int column : List.of(2, 4, 3)) {
            Vec3 pointer = sim.coverage().floor(new Tile(column, 0)).orElseThrow();
            previews.of(controls, pointer);
            assertThat(previews.of(controls, pointer).orElseThrow().intent().aim())
                    .isEqualTo(pointer);
        }
    }

    @Test
    void aThrowThatComesBackShowsWhereItHit() {
        Vec3 hit = new Vec3(3, 1.5f, 0);
        Thing branch = TestLevels.one(TestLevels.play("b@"), "branch");
        Function<Float, Optional<Vec3>> ending =
                x -> new Forecast.Stop(branch, List.of(Vec3.ZERO, hit, new Vec3(x, 0, 0)), List.of(), false, false)
                        .rebound();

        assertThat(ending.apply(2f)).contains(hit);
        assertThat(ending.apply(2.9f)).isEmpty();
    }

    @Test
    void aBombThatWillOnlyBreakShowsNoBlastButAWaterPotShowsItsSplash() {
        Simulation bomb = TestLevels.play("1@...\n1: {thing: pot, buffs: [poisoned]}", "lift 0,0");
        Simulation water = TestLevels.play("1@...\n1: water-pot", "lift 0,0");

        assertThat(new BlastWatch(bomb).of(List.of(), Optional.empty())).hasSize(1);
        assertThat(new BlastWatch(bomb).of(List.of(), Optional.of(aim(bomb, Control.THROW, 4))))
                .isEmpty();
        assertThat(new BlastWatch(water).of(List.of(), Optional.of(aim(water, Control.THROW, 4))))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"@.f.... ggggggg, burning", "@...... ggfgggg, ''"})
    void aWhirlwindShowsWhatItWillPickUp(String map, String load) {
        Simulation sim = TestLevels.play(map + "\nskills: [whirlwind]");

        assertThat(aim(sim, Control.SKILL_1, 6).forecast().loads().stream()
                        .map(each -> each.state().name())
                        .collect(Collectors.joining()))
                .isEqualTo(load);
    }

    @Test
    void aLoadedWhirlwindMarksJustWhatItWillPassItsLoadTo() {
        int passed = 0;
        int spared = 0;
        for (float aside = -1; aside <= 1; aside += 0.125f) {
            Simulation sim = TestLevels.play(
                    "....... ggggwww\n@1..... ggggwww\n....... ggggwww\n1: {thing: block, buffs: [frozen], seconds: 60}\nskills: [whirlwind]");
            Command cast = Command.cast("whirlwind", sim.hero().position().plus(6, 0, aside));
            Forecast forecast = new Forecaster(sim).of(cast);

            sim.step(cast);
            TestLevels.run(sim, 2.5);

            List<Tile> frozen = TestLevels.all(sim, "water").stream()
                    .filter(water -> sim.states(water).stream()
                            .anyMatch(state -> state.name().equals("frozen")))
                    .map(Thing::tile)
                    .toList();
            assertThat(forecast.loads().stream().skip(1).map(load -> Tile.at(load.at())))
                    .as("%s aside", aside)
                    .containsExactlyInAnyOrderElementsOf(frozen);
            passed += frozen.size();
            spared += (int) forecast.area().stream()
                    .map(Tile::at)
                    .filter(tile -> tile.x() >= 4 && !frozen.contains(tile))
                    .count();
        }
        assertThat(List.of(passed, spared)).doesNotContain(0);
    }

    @ParameterizedTest
    @CsvSource({"p, true", "b, false"})
    void holdingOutWhatTheFireCannotChangeIsMarkedAsInVain(String load, boolean inVain) {
        Simulation sim = TestLevels.play(load + "@...f", "lift 0,0");
        Controls controls = new Controls(new Settings());
        controls.set(Control.POINTER_STRIKE, true, sim);
        controls.clearPresses();

        Guidance.Preview preview = new Previews(sim)
                .of(controls, TestLevels.one(sim, "campfire").position())
                .orElseThrow();

        assertThat(preview.intent().verb()).isEqualTo(HeroActivity.HOLD_OUT);
        assertThat(preview.inVainAt(sim).isPresent()).isEqualTo(inVain);
    }

    @ParameterizedTest
    @CsvSource({"1111, false", "1112, true"})
    void aWhirlwindThatARiseWillStopIsMarkedThere(String heights, boolean marked) {
        Simulation sim = TestLevels.play("@... gggg " + heights + "\nskills: [whirlwind]");

        Guidance.Preview preview = aim(sim, Control.SKILL_1, 2);

        assertThat(preview.stoppedByGroundAt(sim).map(Tile::at))
                .isEqualTo(marked ? Optional.of(new Tile(2, 0)) : Optional.empty());
    }

    @Test
    void aThrownFlameMarksWhatItWillLightWhereItLies() {
        Simulation sim = TestLevels.play("B@..,...,", "lift 0,0");

        assertThat(aim(sim, Control.THROW, 4).setOff()).extracting(Thing::tile).containsExactly(new Tile(4, 0));
    }
}
