package dev.emberfen.game.feature.lift;

import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.state.BehaviourSystem;
import java.util.List;
import java.util.Optional;

/** Registers the behaviour {@code lift}: a platform that a signal raises or lowers. */
public record LiftFeature() implements Feature<Lift> {
    @Override
    public String name() {
        return "lift";
    }

    @Override
    public Class<Lift> behaviourClass() {
        return Lift.class;
    }

    @Override
    public List<String> keys() {
        return List.of("speed");
    }

    @Override
    public Lift read(YamlFields fields, NameResolver names) {
        return new Lift(fields.number("speed", 1.2f, 0.1f, 4), Optional.empty());
    }

    @Override
    public List<String> legendKeys() {
        return List.of("to");
    }

    @Override
    public Lift withLegend(Lift defaults, YamlFields entry, NameResolver names, Terrain terrain) {
        return new Lift(defaults.speed(), entry.find("to").map(height -> height.integer(0, 9) * Terrain.STEP));
    }

    @Override
    public List<String> soundCategories() {
        return List.of("lift");
    }

    @Override
    public BehaviourSystem<Lift> system(CoreSystems core) {
        return new LiftSystem(core.world);
    }
}
