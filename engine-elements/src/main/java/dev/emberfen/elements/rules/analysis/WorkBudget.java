package dev.emberfen.elements.rules.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Limits how much work an analysis may do. It counts steps, never time, so that a result is the same on every machine.
 */
final class WorkBudget {
    /** Thrown when the allowance is spent. */
    static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        Exhausted() {
            super(null, null, false, false);
        }
    }

    /** Enough steps for a few seconds. */
    static final long DEFAULT_STEPS = 400_000_000;

    private long left;

    WorkBudget(long steps) {
        left = steps;
    }

    void spend(int steps) {
        left -= steps;
        if (left < 0) {
            throw new Exhausted();
        }
    }

    /**
     * Does a job for each item. Each gets an even share first, and those that need more then get what is left, so
     * that one hard item starves no other. Returns the items that could not be finished.
     */
    <T> List<T> runEach(List<T> items, BiConsumer<T, WorkBudget> job) {
        List<T> unfinished = new ArrayList<>();
        long even = left / 4 / Math.max(1, items.size());
        items.stream().filter(item -> !finishes(item, even, job)).forEach(unfinished::add);
        unfinished.removeIf(item -> left > even && finishes(item, left, job));
        return unfinished;
    }

    private <T> boolean finishes(T item, long steps, BiConsumer<T, WorkBudget> job) {
        WorkBudget part = new WorkBudget(steps);
        try {
            job.accept(item, part);
            return true;
        } catch (Exhausted e) {
            return false;
        } finally {
            left -= steps - part.left;
        }
    }
}
