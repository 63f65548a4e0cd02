package dev.emberfen.game.cli;

import dev.emberfen.game.platform.DaemonThreads;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;

/** Runs independent jobs in parallel on all cores. */
final class ParallelJobs {
    private ParallelJobs() {}

    /**
     * Yields results in the jobs' order, each as soon as it is ready. A job's exception is thrown when its result is
     * reached.
     */
    static <T, R> Iterable<R> each(List<T> jobs, Function<T, R> work) {
        ExecutorService pool = Executors.newFixedThreadPool(
                Runtime.getRuntime().availableProcessors(), DaemonThreads.named("emberfen-job"));
        List<Future<R>> results =
                jobs.stream().map(job -> pool.submit(() -> work.apply(job))).toList();
        pool.shutdown();
        return () -> results.stream().map(ParallelJobs::await).iterator();
    }

    private static <R> R await(Future<R> result) {
        try {
            return result.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException known ? known : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
