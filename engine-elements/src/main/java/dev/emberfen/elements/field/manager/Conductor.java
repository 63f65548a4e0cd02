package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.Cause;
import org.jspecify.annotations.Nullable;

/**
 * One sensor's part in conduction: what it has received, and what it passes on if it is a relay's. It keeps the state of
 * the beat before as well, which neighbours and queries read until the beat ends.
 */
public final class Conductor {
    /** What lasts from one beat to the next. */
    public static final class State {
        final FlowMemory received = new FlowMemory();
        int strength;
        int birth;
        float reach;

        @Nullable
        Cause cause;

        /** What it passes on, or 0. */
        public int amount() {
            return Strength.amount(strength);
        }

        public float reach() {
            return reach;
        }

        /** Where it got what it passes on, or null. */
        public @Nullable Cause cause() {
            return cause;
        }

        void pass(int strength, int birth, float reach, @Nullable Cause cause) {
            this.strength = strength;
            this.birth = birth;
            this.reach = reach;
            this.cause = cause;
        }
    }

    final State now = new State();
    final State before = new State();
    /** The {@link RelayManager}'s number for the beat in which {@link #before} was copied. */
    long committedIn = -1;

    // The strongest that has arrived in this beat: from a real source, and from a relay.
    int direct;
    int directOrigin;
    int relayed;
    int relayedBirth;
    int relayedFrom;

    Conductor() {}

    /** Whether anything has arrived in this beat. */
    public boolean hasArrival() {
        return (direct | relayed) != 0;
    }

    /** Where the strongest arrival came from, in the form that {@link PackedOrigin} reads. */
    public int origin() {
        return relayed > direct ? PackedOrigin.RELAYED : directOrigin;
    }

    /** What it passes on in the next beat, once its commit has ended. */
    public int amount() {
        return now.amount();
    }

    /** The slot of the relay whose amount has arrived. */
    public int relayedFrom() {
        return relayedFrom;
    }

    void beginCommit(long beat) {
        committedIn = beat;
        before.received.copyFrom(now.received);
        before.pass(now.strength, now.birth, now.reach, now.cause);
    }
}
