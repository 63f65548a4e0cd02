package dev.emberfen.game.bench;

import dev.emberfen.game.platform.AtomicFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/** Named series of numbers, which a trial's process leaves in a file for the one that started it. */
final class TrialReadings {
    /** The wall clock when the first usable frame had been drawn. */
    static final String READY = "ready";

    static final String FRAME = "frame";
    static final String BLAST = "blast";
    static final String CALLS = "calls";
    static final String BYTES = "bytes";
    static final String CHANGE = "change";
    static final String RESTART = "restart";

    private final Map<String, List<Double>> series = new TreeMap<>();

    void add(String name, double value) {
        series.computeIfAbsent(name, key -> new ArrayList<>()).add(value);
    }

    void addAll(TrialReadings other) {
        other.series.forEach((name, values) -> values.forEach(value -> add(name, value)));
    }

    boolean has(String name) {
        return series.containsKey(name);
    }

    /** The least value that at least this share of them do not exceed. */
    double quantile(String name, double share) {
        double[] sorted = values(name).sorted().toArray();
        return sorted.length == 0 ? Double.NaN : sorted[Math.max(0, (int) Math.ceil(share * sorted.length) - 1)];
    }

    double median(String name) {
        return quantile(name, 0.5);
    }

    double most(String name) {
        return quantile(name, 1);
    }

    double mean(String name) {
        return values(name).average().orElse(Double.NaN);
    }

    /** The mean of the largest hundredth. */
    double worstHundredth(String name) {
        long count = values(name).count();
        return values(name)
                .sorted()
                .skip(count - Math.max(1, count / 100))
                .average()
                .orElse(Double.NaN);
    }

    private DoubleStream values(String name) {
        return series.getOrDefault(name, List.of()).stream().mapToDouble(Double::doubleValue);
    }

    void write(Path file) {
        StringBuilder text = new StringBuilder();
        series.forEach((name, values) -> values.forEach(
                value -> text.append(name).append(' ').append(value).append('\n')));
        AtomicFiles.write(file, text.toString().getBytes(StandardCharsets.UTF_8));
    }

    static TrialReadings read(Path file) throws IOException {
        TrialReadings readings = new TrialReadings();
        for (String line : Files.readAllLines(file)) {
            readings.add(line.substring(0, line.indexOf(' ')), Double.parseDouble(line.substring(line.indexOf(' '))));
        }
        return readings;
    }
}
