package dev.emberfen.product.outside;

import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.SearchMoves;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.MachineState;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.Optional;

/** A machine that the game does not have: it sends its signal for good, once the hero has stood under it for so many beats. */
record BellFeature(boolean helpsTheSearch) implements Feature<BellFeature.Bell> {
    record Bell(int beats) implements Behaviour.Sender {}

    record BellState(boolean on, int stood) implements MachineState {
        @Override
        public BellState switched(boolean to) {
            return new BellState(to, stood);
        }
    }

    @Override
    public String name() {
        return "bell";
    }

    @Override
    public Class<Bell> behaviourClass() {
        return Bell.class;
    }

    @Override
    public List<String> keys() {
        return List.of("beats");
    }

    @Override
    public Bell read(YamlFields fields, NameResolver names) {
        return new Bell(fields.integer("beats", 1, 1, 100));
    }

    @Override
    public BehaviourState startState(Bell bell, Spawn spawn) {
        return new BellState(false, 0);
    }

    @Override
    public Optional<StateCodec<?>> stateCodec() {
        return Optional.of(StateCodec.of(
                BellState.class,
                (state, out) -> out.flag("on", state.on()).integer("stood", state.stood()),
                in -> new BellState(in.flag("on"), in.integer("stood"))));
    }

    @Override
    public BehaviourSystem<Bell> system(CoreSystems core) {
        return new BehaviourSystem<>() {
            @Override
            public void tick(Thing thing, Bell bell) {
                BellState state = thing.state(BellState.class);
                if (core.world.hero().tile().equals(thing.tile()) && core.world.tick % Ticks.PER_BEAT == 0) {
                    core.world.put(thing.withState(new BellState(state.on(), state.stood() + 1)));
                }
            }

            @Override
            public boolean isTriggered(Thing thing, Bell bell) {
                return thing.state(BellState.class).stood() >= bell.beats();
            }
        };
    }

    @Override
    public void offerMoves(Thing thing, Bell bell, SearchMoves moves) {
        if (helpsTheSearch) {
            moves.waitAt(thing.tile());
        }
    }
}
