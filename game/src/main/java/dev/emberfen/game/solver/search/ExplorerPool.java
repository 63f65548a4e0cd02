package dev.emberfen.game.solver.search;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.platform.DaemonThreads;
import dev.emberfen.game.solver.bot.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a batch of jobs on several threads, each with an {@link Explorer} of its own. The caller's is one of them. */
final class ExplorerPool implements AutoCloseable {
    private final Level level;
    private final Goal goal;
    private final @Nullable Explorer[] explorers;
    private final ExecutorService helpers = Executors.newCachedThreadPool(DaemonThreads.named("search"));

    ExplorerPool(Level level, Goal goal, int threads) {
        this.goal = goal;
        this.level = level;
        explorers = new Explorer[threads];
    }

    Explorer own() {
        return explorer(0);
    }

    private Explorer explorer(int number) {
        Explorer explorer = explorers[number];
        if (explorer == null) {
            explorer = new Explorer(level, goal);
            explorers[number] = explorer;
        }
        return explorer;
    }

    /** Returns when all are done. */
    void run(List<? extends Consumer<Explorer>> jobs) {
        AtomicInteger next = new AtomicInteger();
        List<CompletableFuture<Void>> others = new ArrayList<>();
        for (int number = 1; number < Math.min(explorers.length, jobs.size()); number++) {
            int which = number;
            others.add(CompletableFuture.runAsync(() -> work(which, jobs, next), helpers));
        }
        work(0, jobs, next);
        others.forEach(CompletableFuture::join);
    }

    private void work(int number, List<? extends Consumer<Explorer>> jobs, AtomicInteger next) {
        for (int job = next.getAndIncrement(); job < jobs.size(); job = next.getAndIncrement()) {
            jobs.get(job).accept(explorer(number));
        }
    }

    @Override
    public void close() {
        helpers.shutdown();
    }
}
