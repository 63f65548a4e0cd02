package dev.emberfen.game.feature.windfall;

import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.World;
import java.util.Optional;

/** Registers the behaviour {@code prop}: a pickup in Windfall. */
public record PropFeature() implements Feature<Prop> {
    @Override
    public String name() {
        return "prop";
    }

    @Override
    public Class<Prop> behaviourClass() {
        return Prop.class;
    }

    @Override
    public Prop read(YamlFields fields, NameResolver names) {
        return new Prop();
    }

    @Override
    public BehaviourState startState(Prop behaviour, Spawn spawn) {
        return new PropState(1, World.GRAVITY, spawn.tick(), false);
    }

    @Override
    public Optional<StateCodec<?>> stateCodec() {
        return Optional.of(PropState.CODEC);
    }

    @Override
    public BehaviourSystem<Prop> system(CoreSystems core) {
        // RoundSystem moves the props.
        return new BehaviourSystem<>() {};
    }
}
