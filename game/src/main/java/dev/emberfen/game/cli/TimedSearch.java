package dev.emberfen.game.cli;

import dev.emberfen.game.solver.search.Search;

/** Runs a search with a time limit, and shows its progress. */
final class TimedSearch {
    private static final long NANOS = 1_000_000_000;

    private final Report report;
    private final long start = System.nanoTime();
    private long lastShown;

    TimedSearch(Report report) {
        this.report = report;
    }

    Search.Result search(Search.Problem problem, int threads, double seconds) {
        Search.Result result = Search.run(problem, threads, states -> {
            long elapsed = System.nanoTime() - start;
            if (elapsed - lastShown > NANOS / 2) {
                lastShown = elapsed;
                report.progress(
                        "searching " + problem.level() + ": " + states + " states in " + elapsed / NANOS + " s");
            }
            return elapsed < seconds * NANOS;
        });
        report.progress("");
        return result;
    }

    double seconds() {
        return (double) (System.nanoTime() - start) / NANOS;
    }
}
