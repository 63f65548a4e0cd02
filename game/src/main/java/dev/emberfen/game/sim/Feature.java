package dev.emberfen.game.sim;

import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.StateFactory;
import dev.emberfen.game.sim.state.Thing;
import java.util.Optional;

/**
 * All that the game needs in order to offer one behaviour: how it is read, the state that it starts with, how that state is saved,
 * the system that runs it, and what the search should try with it.
 */
public interface Feature<B extends Behaviour> extends StateFactory<B> {
    /** Called once for each new world. */
    BehaviourSystem<B> system(CoreSystems core);

    /** Needed only if {@link #startState} gives a state of the feature's own. */
    default Optional<StateCodec<?>> stateCodec() {
        return Optional.empty();
    }

    /** Adds to what the search tries with any thing, such as pushing, lifting and casting at it. */
    default void offerMoves(Thing thing, B behaviour, SearchMoves moves) {}
}
