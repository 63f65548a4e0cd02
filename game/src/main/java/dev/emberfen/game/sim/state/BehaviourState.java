package dev.emberfen.game.sim.state;

import java.util.Optional;

/**
 * What one behaviour of one thing remembers from tick to tick. It must be an immutable record, whose components are numbers, text,
 * enums, lists and other such records. The methods are what the core may ask of any state.
 */
public interface BehaviourState {
    BehaviourState NONE = new None();

    /** For a behaviour that remembers nothing. */
    record None() implements BehaviourState {}

    /** The share of the thing's height that is under the ground. */
    default float sunk() {
        return 0;
    }

    /** How a creature holds itself, for its animation and its voice. */
    default Posture posture() {
        return Posture.IDLE;
    }

    /** What the search should count as new about it, beyond being on or off. */
    default Optional<String> searchFact() {
        return Optional.empty();
    }
}
