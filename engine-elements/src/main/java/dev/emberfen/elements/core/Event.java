package dev.emberfen.elements.core;

/** Something that happened to one thing in a beat. Events come thing by thing, each thing's in order. */
public sealed interface Event {
    /** The thing that it happened to. */
    Handle thing();

    /** The one step that led to it. */
    Cause cause();

    /** Calls the visitor's method for this type of event, and returns its result. */
    <R> R accept(Visitor<R> visitor);

    /** Handles every type of event. Unlike a chain of {@code instanceof}, it does not compile with one missing. */
    interface Visitor<R> {
        R bandChanged(BandChanged event);

        R buffAdded(BuffAdded event);

        R buffEnded(BuffEnded event);

        R recipeFired(RecipeFired event);

        R runaway(Runaway event);
    }

    /** A sensor moved from one band to another. */
    record BandChanged(Handle thing, String element, String from, String to, Cause cause) implements Event {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.bandChanged(this);
        }
    }

    /** A state that was not held now is, or an instant happened. */
    record BuffAdded(Handle thing, String buff, Cause cause) implements Event {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.buffAdded(this);
        }
    }

    /** A state ran out or was used up: the cause says which. */
    record BuffEnded(Handle thing, String buff, Cause cause) implements Event {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.buffEnded(this);
        }
    }

    /** A recipe matched the offer that {@code cause} made. */
    record RecipeFired(Handle thing, String recipe, Cause cause) implements Event {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.recipeFired(this);
        }
    }

    /** Offering {@code buff} fired too many recipes in a row, and the rest were dropped. */
    record Runaway(Handle thing, String buff, Cause cause) implements Event {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.runaway(this);
        }
    }
}
