package dev.emberfen.game.solver.design;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/**
 * The time that a tool may take, and where it says how far it has got.
 *
 * @param deadline by {@link System#nanoTime}
 */
public record Budget(long deadline, int threads, BooleanSupplier isCancelled, Consumer<String> progress) {
public static Budget ofSeconds(double seconds, int threads, BooleanSupplier isCancelled, Consumer<String> progress) {
return new Budget(System.nanoTime() + (long) (seconds * 1e9), threads, isCancelled, progress);
}

boolean isSpent() {
return System.nanoTime() - deadline >= 0 || isCancelled.getAsBoolean();
}

/** Lets a search run for a share of the time that is left now. */
IntPredicate share(double share) {
long now = System.nanoTime();
long end = now + (long) ((deadline - now) * share);
return states -> System.nanoTime() - end < 0 && !isCancelled.getAsBoolean();
}
}
