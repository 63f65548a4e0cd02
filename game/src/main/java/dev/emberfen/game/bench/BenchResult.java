package dev.emberfen.game.bench;

import java.util.Optional;
import java.util.OptionalDouble;

/**
 * One figure of the benchmark.
 *
 * @param baseline what it is compared with, in the same unit, if it is
 * @param target of its ratio to the baseline if it has one, and otherwise of the figure itself
 */
public record BenchResult(
        String id, String what, double value, String unit, OptionalDouble baseline, Optional<Target> target) {
    /** A least or a most. */
    public record Target(boolean most, double bound) {}

    static BenchResult of(String id, String what, double value, String unit) {
        return new BenchResult(id, what, value, unit, OptionalDouble.empty(), Optional.empty());
    }

    BenchResult beside(double other) {
        return new BenchResult(id, what, value, unit, OptionalDouble.of(other), target);
    }

    BenchResult atMost(double bound) {
        return new BenchResult(id, what, value, unit, baseline, Optional.of(new Target(true, bound)));
    }

    BenchResult atLeast(double bound) {
        return new BenchResult(id, what, value, unit, baseline, Optional.of(new Target(false, bound)));
    }

    /** What the target is about. */
    public double judged() {
        return value / baseline.orElse(1);
    }

    public Optional<Boolean> isMet() {
        return target.map(each -> each.most() ? judged() <= each.bound() : judged() >= each.bound());
    }
}
