package dev.emberfen.game.feature.drift;

import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;

/** Registers the behaviour {@code drift}: a cloud that moves with the wind. */
public record DriftFeature() implements Feature<Drift> {
    @Override
    public String name() {
        return "drift";
    }

    @Override
    public Class<Drift> behaviourClass() {
        return Drift.class;
    }

    @Override
    public List<String> keys() {
        return List.of("speed", "tiles");
    }

    @Override
    public Drift read(YamlFields fields, NameResolver names) {
        return new Drift(fields.number("speed", 4, 0.1f, 20), fields.integer("tiles", 3, 1, 32));
    }

    @Override
    public BehaviourSystem<Drift> system(CoreSystems core) {
        return new BehaviourSystem<>() {
            @Override
            public void reacted(Thing thing, Drift drift) {
                core.winds.queueGust(thing, drift.tiles());
            }
        };
    }
}
