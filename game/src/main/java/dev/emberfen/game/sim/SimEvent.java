package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Vec3;

/** Something for the picture or the sound to show. {@code thing} is as it was at that moment. */
public sealed interface SimEvent {
    Thing thing();

    /** One of the element library's events. */
    record Reacted(Thing thing, Event event) implements SimEvent {}

    record Spawned(Thing thing) implements SimEvent {}

    record Removed(Thing thing, Fate fate) implements SimEvent {}

    /** A body or a pair of feet was stopped suddenly, losing {@code speed}. */
    record Bumped(Thing thing, float speed) implements SimEvent {}

    record Splashed(Thing thing) implements SimEvent {}

    /** The hero began an act. */
    record Acted(Thing thing, Act act, Vec3 aim) implements SimEvent {}

    record Hurt(Thing thing) implements SimEvent {}

    record Ended(Thing thing, Outcome outcome) implements SimEvent {}

    /** How a thing left the world. */
    enum Fate {
        /** Suddenly, from something that it gained or felt. */
        BROKEN,
        /** At the end of a state. */
        SPENT,
        FALLEN
    }
}
