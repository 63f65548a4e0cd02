package dev.emberfen.game.workshop.inspect;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.platform.DaemonThreads;
import dev.emberfen.game.solver.design.Budget;
import dev.emberfen.game.solver.design.Grade;
import dev.emberfen.game.solver.design.Twists;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Grades or twists a level on a background thread. Starting either stops the one before. */
public final class BackgroundDesigner implements AutoCloseable {
    /** What has been asked for, and its result once it has one. */
    public record Job(Level level, Optional<Grade> grade, Optional<Twists> twists) {
        public boolean isRunning() {
            return grade.isEmpty() && twists.isEmpty();
        }
    }

    private final ExecutorService worker = Executors.newSingleThreadExecutor(DaemonThreads.named("design"));
    private final AtomicInteger generation = new AtomicInteger();
    private volatile @Nullable Job job;
    private volatile String progress = "";
    private volatile boolean hurried;

    public void grade(Level level, double seconds) {
        start(level, seconds, budget -> new Job(level, Optional.of(Grade.of(level, budget)), Optional.empty()));
    }

    /** The level needs a solution that wins. */
    public void twist(Level level, double seconds) {
        start(level, seconds, budget -> new Job(level, Optional.empty(), Optional.of(Twists.of(level, budget))));
    }

    private void start(Level level, double seconds, Function<Budget, Job> work) {
        int own;
        synchronized (this) {
            own = generation.incrementAndGet();
            job = new Job(level, Optional.empty(), Optional.empty());
            progress = "";
            hurried = false;
        }
        // A core is left for the window.
        int threads = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
        worker.execute(() -> DaemonThreads.runLogged(() -> finish(
                own,
                work.apply(Budget.ofSeconds(
                        System::nanoTime,
                        seconds,
                        threads,
                        () -> hurried || generation.get() != own,
                        line -> progress = line)))));
    }

    private synchronized void finish(int own, Job done) {
        if (generation.get() == own) {
            job = done;
        }
    }

    /** Ends the work early, with what it has found. */
    public void stop() {
        hurried = true;
    }

    public Optional<Job> job() {
        return Optional.ofNullable(job);
    }

    public String progress() {
        return progress;
    }

    @Override
    public void close() {
        generation.incrementAndGet();
        worker.shutdown();
    }
}
