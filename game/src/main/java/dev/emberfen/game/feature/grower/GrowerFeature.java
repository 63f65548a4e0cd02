package dev.emberfen.game.feature.grower;

import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.BehaviourSystem;
import java.util.List;
import java.util.Optional;

/** Registers the behaviour {@code grow}: a plant that regrows things around it. */
public record GrowerFeature() implements Feature<Grower> {
    @Override
    public String name() {
        return "grow";
    }

    @Override
    public Class<Grower> behaviourClass() {
        return Grower.class;
    }

    @Override
    public List<String> keys() {
        return List.of("grows", "every", "reach");
    }

    @Override
    public Grower read(YamlFields fields, NameResolver names) {
        return withOverrides(new Grower(names.thing(fields.get("grows")), 4, 1), fields);
    }

    @Override
    public List<String> legendKeys() {
        return List.of("reach", "every");
    }

    @Override
    public Grower withLegend(Grower defaults, YamlFields entry, NameResolver names, Terrain terrain) {
        return withOverrides(defaults, entry);
    }

    @Override
    public List<String> soundCategories() {
        return List.of("grower");
    }

    @Override
    public BehaviourState startState(Grower behaviour, Spawn spawn) {
        return new GrowerState(false, 0);
    }

    @Override
    public Optional<StateCodec<?>> stateCodec() {
        return Optional.of(GrowerState.CODEC);
    }

    @Override
    public BehaviourSystem<Grower> system(CoreSystems core) {
        return new GrowerSystem(core.world, core.clearance, core.spawner);
    }

    private static Grower withOverrides(Grower defaults, YamlFields fields) {
        return new Grower(
                defaults.thing(),
                fields.number("every", defaults.every(), Behaviour.MIN_SECONDS, Behaviour.MAX_SECONDS),
                fields.number("reach", defaults.reach(), 0, Behaviour.MAX_REACH));
    }
}
