package dev.emberfen.product.monkey;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Measures the process's memory after a garbage collection, in megabytes, to find leaks. The resident size is 0 where
 * the system does not tell it.
 */
record MemoryUse(double heap, double resident, int threads) {
    private static final double HEAP_SLACK = 2;
    private static final double RESIDENT_SLACK = 40;
    private static final int THREAD_SLACK = 3;

    static MemoryUse now() {
        // The JVM skips a collection while another thread is compressing a save.
        double heap = DoubleStream.generate(MemoryUse::heapAfterCollection)
                .limit(4)
                .min()
                .orElseThrow();
        return new MemoryUse(
                heap, residentBytes() / 1e6, ManagementFactory.getThreadMXBean().getThreadCount());
    }

    /** The game's options make {@code System.gc()} concurrent, which leaves garbage. Taking a histogram collects it all. */
    private static double heapAfterCollection() {
        System.gc();
        try {
            ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "gcClassHistogram",
                            new Object[] {new String[0]},
                            new String[] {String[].class.getName()});
        } catch (JMException notHotSpot) {
            System.gc();
        }
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    }

    private static long residentBytes() {
        try {
            return Files.readAllLines(Path.of("/proc/self/status")).stream()
                    .filter(line -> line.startsWith("VmRSS:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) * 1024)
                    .sum();
        } catch (IOException notLinux) {
            return 0;
        }
    }

    /** Compares the last third of some samples with the middle third. The first is for warming up. */
    static void checkLevel(List<MemoryUse> samples) {
        assertThat(growth(samples, MemoryUse::heap)).as("growth of the heap").isLessThan(HEAP_SLACK);
        assertThat(growth(samples, MemoryUse::threads)).as("growth in threads").isLessThan(THREAD_SLACK);
    }

    /** Only for a process of its own, with a heap of fixed size, that has run until the compiler rests. */
    static void checkResidentLevel(List<MemoryUse> samples) {
        assertThat(growth(samples, MemoryUse::resident))
                .as("growth of the resident size")
                .isLessThan(RESIDENT_SLACK);
    }

    /** Compares the least values, as a leak raises those and passing garbage only makes peaks. */
    private static double growth(List<MemoryUse> samples, ToDoubleFunction<MemoryUse> measure) {
        int third = samples.size() / 3;
        int last = samples.size() - third;
        return least(samples.subList(last, samples.size()), measure)
                - least(samples.subList(last - third, last), measure);
    }

    private static double least(List<MemoryUse> samples, ToDoubleFunction<MemoryUse> measure) {
        return samples.stream().mapToDouble(measure).min().orElseThrow();
    }
}
