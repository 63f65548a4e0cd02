package dev.emberfen.product.bench;

import com.sun.management.ThreadMXBean;
import dev.emberfen.elements.ElementWorld;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs every benchmark, prints each figure beside its target, and draws the chart into the file that it is given. */
public final class Benchmarks {
    private static final int MILLION = 1_000_000;
    private static final int BUDGET = 4000;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Benchmarks() {}

    public static void main(String[] arguments) throws IOException, RunnerException {
        System.out.println("Checking that all three burn the same things");
        FireComparison.check(FireScene.of("wildfire", 10_000), 600, 1);
        for (int things : new int[] {10_000, 100_000, MILLION}) {
            System.out.println("  " + FireComparison.check(FireScene.of("rings", things), 2 * FireScene.LAP, 97)
                    + " burning among " + things);
        }
        System.out.println(
                "  " + FireComparison.check(FireScene.of("inferno", MILLION), 25, 25) + " burning among " + MILLION);
        List<String> counted = List.of(counts("rest"), counts("rings"), counts("inferno"));

        Map<String, Double> micros = new LinkedHashMap<>();
        List<String> timed = new ArrayList<>();
        for (RunResult run : new Runner(new OptionsBuilder()
                        .include("\\.bench\\.")
                        .shouldFailOnError(true)
                        .build())
                .run()) {
            String scene = run.getParams().getParam("scene");
            String name = scene == null
                    ? run.getPrimaryResult().getLabel() + " " + run.getParams().getParam("table")
                    : scene + " " + run.getParams().getParam("implementation");
            micros.put(name, run.getPrimaryResult().getScore());
            timed.add(String.format(
                    Locale.ROOT,
                    "%-26s %,14.3f +- %,.3f us",
                    name,
                    run.getPrimaryResult().getScore(),
                    run.getPrimaryResult().getScoreError()));
        }
        System.out.println();
        Stream.concat(timed.stream(), counted.stream()).forEach(System.out::println);
        ratio(micros, "rings 1000000 artemis", "rings 1000000 library", "at least 20");
        ratio(micros, "rings 1000000 library", "rings 1000000 floor", "at most 6");
        ratio(micros, "moving 20000 library", "moving 20000 hash", "at most 5");
        ratio(micros, "rings 1000000 library", "rings 10000 library", "at most 2");
        ratio(micros, "inferno 1000000 library", "inferno 1000000 artemis", "at most 2");
        ratio(micros, "command large", "command sample", "at most 5");
        ratio(micros, "analysis large", "analysis sample", "none");
        Files.writeString(Path.of(arguments[0]), Chart.of(micros));
        System.out.println("The chart is in " + arguments[0]);
    }

    private static void ratio(Map<String, Double> micros, String over, String under, String target) {
        System.out.printf(
                Locale.ROOT,
                "%s / %s = %.2f (target: %s)%n",
                over,
                under,
                micros.get(over) / micros.get(under),
                target);
    }

    /** What is counted and not timed, for a million things whose beats are done in slices. */
    private static String counts(String scene) {
        FireScene field = FireScene.of(scene, MILLION);
        long heap = usedHeap();
        ElementWorld world = new LibraryFire(field).world;
        int beats = scene.equals("inferno") ? 2 * FireScene.REPEAT : 2 * FireScene.LAP;
        long[] units = new long[2];
        long allocated = Long.MAX_VALUE;
        // The least of a few rounds, as the first grow buffers and load classes.
        for (int round = 0; round < 4; round++) {
            Arrays.fill(units, 0);
            long before = allocatedBytes();
            for (int beat = 0; beat < beats; beat++) {
                do {
                    int slice = world.work(BUDGET);
                    units[0] += slice;
                    units[1] = Math.max(units[1], slice);
                } while (!world.isWorkDone());
                world.beat();
            }
            allocated = Math.min(allocated, allocatedBytes() - before);
        }
        long bytes = (usedHeap() - heap) / world.size();
        return String.format(
                Locale.ROOT,
                "%s: %d bytes a thing; %,d units a beat, at most %,d in a slice of %,d; %d bytes allocated a beat",
                scene,
                bytes,
                units[0] / beats,
                units[1],
                BUDGET,
                allocated / beats);
    }

    private static long usedHeap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static long allocatedBytes() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }
}
