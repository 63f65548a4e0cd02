package dev.emberfen.game.bench;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.solver.search.Search;
import java.util.List;

/** The benchmark's cases for {@code solve}: how many levels it wins unaided in their time, and how soon. */
final class SearchTrials {
    private static final double LEVEL_SECONDS = 60;
    private static final double BLOCKS_SECONDS = 10;
    private static final double SHARE_TO_WIN = 0.9;
    private static final String WIN = "win";

    private SearchTrials() {}

    static List<BenchResult> levels(List<Level> levels) {
        return search("search", "levels", levels, LEVEL_SECONDS);
    }

    static List<BenchResult> blocks(List<Level> puzzles) {
        return search("blocks", "block puzzles", puzzles, BLOCKS_SECONDS);
    }

    private static List<BenchResult> search(String id, String what, List<Level> levels, double seconds) {
        TrialReadings times = new TrialReadings();
        int wins = 0;
        double states = 0;
        double total = 0;
        for (Level level : levels) {
            long began = System.nanoTime();
            Search.Result result =
                    Search.run(new Search.Problem(level), count -> System.nanoTime() - began < seconds * 1e9);
            double taken = (System.nanoTime() - began) / 1e9;
            states += result.states();
            total += taken;
            if (result.script().isPresent()) {
                wins++;
                times.add(WIN, taken);
            }
        }
        return List.of(
                BenchResult.of(id + "-wins", what + " won in " + Math.round(seconds) + " s each, to all", wins, "wins")
                        .beside(levels.size())
                        .atLeast(SHARE_TO_WIN),
                BenchResult.of(id + "-time", "median time to such a win", wins == 0 ? seconds : times.median(WIN), "s"),
                BenchResult.of(id + "-speed", "states searched in a second", states / total, "/s"));
    }
}
