package dev.emberfen.game.feature.gauge;

import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;

/** Registers the behaviour {@code gauge}: a switch that an element triggers. */
public record GaugeFeature() implements Feature<Gauge> {
    @Override
    public String name() {
        return "gauge";
    }

    @Override
    public Class<Gauge> behaviourClass() {
        return Gauge.class;
    }

    @Override
    public List<String> keys() {
        return List.of("band", "hold");
    }

    @Override
    public Gauge read(YamlFields fields, NameResolver names) {
        return new Gauge(names.sensorBand(fields.get("band")), fields.number("hold", 0, 0, Behaviour.MAX_SECONDS));
    }

    @Override
    public List<String> soundCategories() {
        return List.of("gauge");
    }

    @Override
    public BehaviourSystem<Gauge> system(CoreSystems core) {
        return new BehaviourSystem<>() {
            @Override
            public boolean isTriggered(Thing thing, Gauge gauge) {
                return gauge.band()
                        .isFeltAt(core.world.elements.value(
                                thing.handle(), gauge.band().element()));
            }
        };
    }
}
