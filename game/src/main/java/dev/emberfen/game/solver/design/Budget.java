package dev.emberfen.game.solver.design;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.LongSupplier;

/**
 * The time that a tool may take, and where it says how far it has got.
 *
 * @param clock in nanoseconds; it is passed in, as nothing else in the solver may depend on the time
 */
public record Budget(
        LongSupplier clock, long deadline, int threads, BooleanSupplier isCancelled, Consumer<String> progress) {
    public static Budget ofSeconds(
            LongSupplier clock, double seconds, int threads, BooleanSupplier isCancelled, Consumer<String> progress) {
        return new Budget(clock, clock.getAsLong() + (long) (seconds * 1e9), threads, isCancelled, progress);
    }

    boolean isSpent() {
        return clock.getAsLong() - deadline >= 0 || isCancelled.getAsBoolean();
    }

    /** Lets a search run for a share of the time that is left now. */
    IntPredicate share(double share) {
        long now = clock.getAsLong();
        long end = now + (long) ((deadline - now) * share);
        return states -> clock.getAsLong() - end < 0 && !isCancelled.getAsBoolean();
    }
}
