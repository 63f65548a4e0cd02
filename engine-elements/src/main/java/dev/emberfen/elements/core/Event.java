package dev.emberfen.elements.core;

/** Something that happened to one thing in a beat. Events come thing by thing, each thing's in order. */
public sealed interface Event {
    /** The thing that it happened to. */
    Handle thing();

    /** The one step that led to it. */
    Cause cause();

    /** A sensor moved from one band to another. */
    record BandChanged(Handle thing, String element, String from, String to, Cause cause) implements Event {}

    /** A state that was not held now is, or an instant happened. */
    record BuffAdded(Handle thing, String buff, Cause cause) implements Event {}

    /** A state ran out or was used up: the cause says which. */
    record BuffEnded(Handle thing, String buff, Cause cause) implements Event {}

    /** A recipe matched the offer that {@code cause} made. */
    record RecipeFired(Handle thing, String recipe, Cause cause) implements Event {}

    /** Offering {@code buff} fired too many recipes in a row, and the rest were dropped. */
    record Runaway(Handle thing, String buff, Cause cause) implements Event {}
}
