package dev.emberfen.elements.core;

import org.jspecify.annotations.Nullable;

/** The direct reason for an {@link Event}. Following causes back from event to event explains a chain reaction. */
public sealed interface Cause {
    /** Calls the visitor's method for this type of cause, and returns its result. */
    <R> R accept(Visitor<R> visitor);

    /** Handles every type of cause. Unlike a chain of {@code instanceof}, it does not compile with one missing. */
    interface Visitor<R> {
        R host(Host cause);

        R fromProperty(FromProperty cause);

        R fromHit(FromHit cause);

        /** Unless this is overridden, what came through relays counts as having come straight from its origin. */
        default R fromRelay(FromRelay cause) {
            return cause.origin().accept(this);
        }

        R drift(Drift cause);

        R fromLink(FromLink cause);

        R fromRecipe(FromRecipe cause);

        R ranOut(RanOut cause);
    }

    /** The program offered the buff. */
    record Host() implements Cause {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.host(this);
        }
    }

    /** A property of {@code source}, the strongest one felt; {@code buff} is what switched it on, if anything did. */
    record FromProperty(Handle source, @Nullable String buff) implements Cause {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.fromProperty(this);
        }
    }

    /** A hit, the strongest one felt; {@code buff} is what delivered it, if the program did not. */
    record FromHit(@Nullable Handle source, @Nullable String buff) implements Cause {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.fromHit(this);
        }
    }

    /**
     * What {@code relay} passed on, the strongest amount felt.
     *
     * @param origin the {@link FromProperty} or {@link FromHit} at the start of the chain of relays
     */
    record FromRelay(Handle relay, Cause origin) implements Cause {
        public FromRelay {
            if (!(origin instanceof FromProperty || origin instanceof FromHit)) {
                throw new IllegalArgumentException("a chain of relays starts at a property or a hit, not at " + origin);
            }
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.fromRelay(this);
        }
    }

    /** The sensor received nothing and moved toward 0. */
    record Drift() implements Cause {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.drift(this);
        }
    }

    /** The thing's own sensor for {@code element} is in a linked band. */
    record FromLink(String element) implements Cause {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.fromLink(this);
        }
    }

    /** A recipe produced the buff, or used it up. */
    record FromRecipe(String recipe) implements Cause {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.fromRecipe(this);
        }
    }

    /** The time of {@code buff} ran out. */
    record RanOut(String buff) implements Cause {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.ranOut(this);
        }
    }
}
