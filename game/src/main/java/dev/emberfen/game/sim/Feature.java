package dev.emberfen.game.sim;

import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.StateFactory;
import dev.emberfen.game.sim.state.Thing;
import java.util.Optional;

/**
 * Plugs one behaviour into the game: how it is read, its starting state, how that state is saved, the system that runs
 * it, and the moves that the search should try with it.
 */
public interface Feature<B extends Behaviour> extends StateFactory<B> {
    /** Called once for each new world. */
    BehaviourSystem<B> system(CoreSystems core);

    /** Needed only if {@link #startState} returns a state class that this feature defines. */
    default Optional<StateCodec<?>> stateCodec() {
        return Optional.empty();
    }

    /** Offers the search extra moves, beyond the pushing, lifting and casting that it tries on every thing. */
    default void offerMoves(Thing thing, B behaviour, SearchMoves moves) {}
}
