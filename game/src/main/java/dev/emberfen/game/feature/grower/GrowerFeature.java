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

/** The behaviour {@code grow}. */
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
        return tuned(new Grower(names.thing(fields.get("grows")), 4, 1), fields);
    }

    @Override
    public List<String> legendKeys() {
        return List.of("reach", "every");
    }

    @Override
    public Grower withLegend(Grower usual, YamlFields entry, NameResolver names, Terrain terrain) {
        return tuned(usual, entry);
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

    private static Grower tuned(Grower usual, YamlFields fields) {
        return new Grower(
                usual.thing(),
                fields.number("every", usual.every(), Behaviour.SHORTEST_WAIT, Behaviour.LONGEST_WAIT),
                fields.number("reach", usual.reach(), 0, Behaviour.FURTHEST));
    }
}
