package dev.emberfen.game.solver.design;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelAblation;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.solver.bot.Goal;
import dev.emberfen.game.solver.search.PlainPlayer;
import dev.emberfen.game.solver.search.Search;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Runs the searches of one {@link Grade}. */
final class Grader {
    private static final double PLAIN_SHARE = 0.3;
    private static final double FIRST_WIN_SHARE = 0.7;
    private static final double SHORTER_SHARE = 0.25;

    private final Level level;
    private final Budget budget;
    private final List<Script> wins = new ArrayList<>();
    private final List<Way> ways = new ArrayList<>();

    Grader(Level level, Budget budget) {
        this.level = level;
        this.budget = budget;
    }

    Grade grade() {
        level.wins().stream().filter(win -> Goal.WIN.isMetBy(level, win)).forEach(this::add);
        budget.progress().accept("playing without a plan");
        Search.Result plain = PlainPlayer.run(level, budget.share(PLAIN_SHARE));
        plain.script().ifPresent(this::add);
        if (wins.isEmpty()) {
            budget.progress().accept("searching for a win");
            search(level, Integer.MAX_VALUE, FIRST_WIN_SHARE).ifPresent(this::add);
        }
        findShorterWins();
        findOtherWays();
        return new Grade(wins.stream().min(Comparator.comparingInt(Script::deeds)), List.copyOf(ways), plain);
    }

    private void findShorterWins() {
        int fewest = wins.stream()
                .mapToInt(win -> Script.actionCount(win.lines()))
                .min()
                .orElse(0);
        if (fewest > 0) {
            budget.progress().accept("searching for a win of under " + fewest + " actions");
            search(level, fewest - 1, SHORTER_SHARE).ifPresent(win -> {
                add(win);
                findShorterWins();
            });
        }
    }

    /** Turns off each rule of the known ways in turn, with one of its own from every way that would be left. */
    private void findOtherWays() {
        Set<String> tried = new HashSet<>();
        while (!budget.isSpent()) {
            List<String> untried = ways.stream()
                    .flatMap(way -> way.rules().stream())
                    .distinct()
                    .filter(rule -> !tried.contains(rule))
                    .toList();
            if (untried.isEmpty()) {
                return;
            }
            tried.add(untried.get(0));
            List<String> off = new ArrayList<>(untried.subList(0, 1));
            for (Way way : ways) {
                if (Collections.disjoint(way.rules(), off)) {
                    way.rules().stream()
                            .min(Comparator.comparingLong(this::waysThatUse))
                            .ifPresent(off::add);
                }
            }
            budget.progress().accept("searching for a way without " + String.join(", ", off));
            Level without = level;
            for (String rule : off) {
                without = new LevelAblation(without, rule).apply();
            }
            search(without, Integer.MAX_VALUE, 1.0 / untried.size())
                    .filter(win -> Goal.WIN.isMetBy(level, win))
                    .ifPresent(this::add);
        }
    }

    private long waysThatUse(String rule) {
        return ways.stream().filter(way -> way.rules().contains(rule)).count();
    }

    private Optional<Script> search(Level in, int maxActions, double share) {
        return Search.run(new Search.Problem(in, level.scripts(), maxActions), budget.threads(), budget.share(share))
                .script();
    }

    private void add(Script win) {
        wins.add(win);
        Way way = Way.of(level, win);
        if (ways.stream().noneMatch(way::isVariantOf)) {
            ways.removeIf(known -> known.isVariantOf(way));
            ways.add(way);
        }
    }
}
