package dev.emberfen.game.sim.state;

import java.util.Optional;

/**
 * The state that one behaviour of one thing keeps between ticks. It must be an immutable record, whose components are
 * numbers, text, enums, lists and other such records. The core may call these methods on any state.
 */
public interface BehaviourState {
    /** For a behaviour that remembers nothing. */
    record None() implements BehaviourState {}

    /** The fraction of the thing's height that is under the ground. */
    default float sunkFraction() {
        return 0;
    }

    /** The creature's posture, which selects its animation and sounds. */
    default Posture posture() {
        return Posture.IDLE;
    }

    /** Whether the hero has this prize. */
    default boolean isTaken() {
        return false;
    }

    /** A fact that lets the search tell this state from others, beyond being on or off. */
    default Optional<String> searchFact() {
        return Optional.empty();
    }
}
