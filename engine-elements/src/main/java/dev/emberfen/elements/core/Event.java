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

        /** Only a world with relays has this event, and so only its visitors need override this. */
        default R relayChanged(RelayChanged event) {
            throw new UnsupportedOperationException("the visitor of a world with relays must override relayChanged");
        }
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

    /**
     * A relay will pass on another amount from the next beat, or has it from somewhere else. An amount of 0 is a relay that
     * has gone dead, and its cause is {@link Cause.Drift}.
     */
    record RelayChanged(Handle thing, String element, int amount, Cause cause) implements Event {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.relayChanged(this);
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
