package dev.emberfen.game.solver.design;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.edit.LevelText;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.platform.DaemonThreads;
import dev.emberfen.game.solver.bot.Goal;
import dev.emberfen.game.solver.search.Search;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Plays the solution after each change, and then searches those that break it, longer in each round. */
final class TwistFinder {
    private static final int FIRST_STATES = 50;
    private static final int GROWTH = 4;

    /**
     * A change that breaks the solution.
     *
     * @param openings the old solution, if it can still be read
     */
    private record Broken(Change change, Level level, List<Script> openings) {}

    private record Searched(Broken broken, Search.Result result) {}

    private final Level level;
    private final Budget budget;
    private final Path file;
    private final LevelText text;
    private final LevelLayout layout;
    private final Script solution;

    TwistFinder(Level level, Budget budget) {
        this.level = level;
        this.budget = budget;
        file = Path.of(level.place().file());
        // Only the solution is judged, and any other script may name a thing that is gone.
        text = new LevelText(file, level.source().text())
                .with("alternatives", "")
                .with("wisp", "")
                .with("traps", "");
        layout = text.layout();
        solution = level.solution().orElseThrow();
    }

    Twists find() {
        List<Change> changes = Change.all(level, layout);
        List<Optional<Searched>> tried = inParallel(
                changes,
                "trying changes",
                budget.share(0.75),
                change -> tryChange(change).map(each -> search(each, FIRST_STATES)));
        List<Searched> round = tried.stream().flatMap(Optional::stream).toList();
        int broken = round.size();
        List<Twists.Twist> found = new ArrayList<>();
        for (long states = FIRST_STATES * GROWTH; !round.isEmpty(); states *= GROWTH) {
            round.forEach(each ->
                    each.result.script().ifPresent(win -> found.add(new Twists.Twist(each.broken.change, win))));
            long limit = states;
            List<Broken> open = round.stream()
                    .filter(each -> each.result.script().isEmpty() && !each.result.exhausted())
                    .map(Searched::broken)
                    .toList();
            round = inParallel(open, found.size() + " twists; searching", budget.share(1), each -> search(each, limit));
        }
        found.sort(Comparator.comparingInt(
                        (Twists.Twist twist) -> -twist.solution().deeds())
                .thenComparingInt(twist -> -newSteps(twist.solution())));
        return new Twists(List.copyOf(found), changes.size(), tried.size(), broken - found.size());
    }

    private int newSteps(Script win) {
        return (int) win.texts().stream()
                .filter(step -> !solution.texts().contains(step))
                .count();
    }

    /** Empty if the solution still wins, or the change does not make a level. */
    private Optional<Broken> tryChange(Change change) {
        try {
            String changed = text.with(change.edit().apply(layout)).text();
            try {
                Level after = LevelReader.read(file, changed, level.rules());
                Script old = after.solution().orElseThrow();
                return Goal.WIN.isMetBy(after, old)
                        ? Optional.empty()
                        : Optional.of(new Broken(change, after, List.of(old)));
            } catch (InvalidInputException solutionNamesWhatIsGone) {
                return Optional.of(
                        new Broken(change, LevelReader.readWithoutScripts(file, changed, level.rules()), List.of()));
            }
        } catch (InvalidInputException notALevel) {
            return Optional.empty();
        }
    }

    private Searched search(Broken broken, long limit) {
        return new Searched(
                broken,
                Search.run(
                        new Search.Problem(broken.level, broken.openings, Integer.MAX_VALUE),
                        1,
                        states -> states < limit && !budget.isSpent()));
    }

    /** The results of the first so many jobs, as many as there is time to start. */
    private <T, R> List<R> inParallel(List<T> jobs, String doing, IntPredicate hasTime, Function<T, R> work) {
        AtomicInteger next = new AtomicInteger();
        Map<Integer, R> results = new ConcurrentSkipListMap<>();
        Runnable worker = () -> {
            for (int job; hasTime.test(0) && (job = next.getAndIncrement()) < jobs.size(); ) {
                budget.progress().accept(doing + ": " + (job + 1) + " of " + jobs.size());
                results.put(job, work.apply(jobs.get(job)));
            }
        };
        List<CompletableFuture<Void>> helpers = IntStream.range(1, budget.threads())
                .mapToObj(helper -> CompletableFuture.runAsync(
                        worker,
                        run -> DaemonThreads.named("twist").newThread(run).start()))
                .toList();
        worker.run();
        helpers.forEach(CompletableFuture::join);
        return List.copyOf(results.values());
    }
}
