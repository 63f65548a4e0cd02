package dev.emberfen.game.workshop.files;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Names;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.Tile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How a RAW heightmap's bytes are laid out. The file does not say, but land is smooth only when it is read rightly. */
public record RawFormat(int width, int depth, int bits, ByteOrder order) {
    /** A reading must be this much smoother than every other to be believed. */
    private static final double CLEARLY = 1.25;

    private static final int MOST_OBLONG = 8;
    private static final int PROBES = 96;
    private static final int COMPARED = 16;

    /**
     * What the designer has said.
     *
     * @param likely a size to try if the file is no square, as x and y
     */
    public record Told(Optional<Tile> size, Optional<Integer> bits, Optional<ByteOrder> order, Tile likely) {}

    /** From {@code WxH}, with each side at least 2. */
    public static Optional<Tile> size(String typed) {
        Matcher sides = Pattern.compile("(\\d{1,5}) ?[x×*] ?(\\d{1,5})").matcher(Names.key(typed));
        return Optional.of(sides)
                .filter(Matcher::matches)
                .map(found -> new Tile(Integer.parseInt(found.group(1)), Integer.parseInt(found.group(2))))
                .filter(size -> Math.min(size.x(), size.y()) >= 2);
    }

    static Heightmap read(byte[] bytes, Told told, Path file) {
        List<RawFormat> fitting = fitting(bytes.length, told);
        if (fitting.isEmpty()) {
            throw ask(
                    file,
                    told.size()
                            .map(size -> "its " + bytes.length + " bytes are not " + size.x() + "x" + size.y()
                                    + " samples of "
                                    + told.bits().map(String::valueOf).orElse("8 or 16") + " bits")
                            .orElse(
                                    "its " + bytes.length
                                            + " bytes make no likely grid; give the size that it was exported at (--raw-size WxH)"));
        }
        Map<RawFormat, Double> roughness =
                fitting.stream().collect(Collectors.toMap(format -> format, format -> roughness(format.open(bytes))));
        RawFormat best =
                Collections.min(fitting, Comparator.comparing(format -> requireNonNull(roughness.get(format))));
        for (RawFormat rival : fitting) {
            if (requireNonNull(roughness.get(rival)) <= CLEARLY * requireNonNull(roughness.get(best))
                    && differ(best.open(bytes), rival.open(bytes))) {
                throw ask(
                        file,
                        "it could be " + best + ", or " + rival + "; say which ("
                                + (rival.width != best.width ? "--raw-size WxH" : "--order little or --order big")
                                + ")");
            }
        }
        return best.open(bytes);
    }

    private static InvalidInputException ask(Path file, String message) {
        return new InvalidInputException("ambiguous", new Place(file.toString(), 0), message);
    }

    /** Terrain tools mostly export squares, so another shape is thought of only where no square fits. */
    private static List<RawFormat> fitting(int length, Told told) {
        List<RawFormat> all = new ArrayList<>();
        for (int bits : told.bits().map(List::of).orElse(List.of(8, 16))) {
            int samples = length / (bits / 8);
            List<ByteOrder> orders = bits == 8
                    ? List.of(ByteOrder.LITTLE_ENDIAN)
                    : told.order().map(List::of).orElse(List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN));
            IntStream.rangeClosed(2, Math.min(samples / 2, 1 << 15))
                    .filter(width -> samples % width == 0 && samples * (bits / 8) == length)
                    .forEach(width ->
                            orders.forEach(order -> all.add(new RawFormat(width, samples / width, bits, order))));
        }
        List<Predicate<RawFormat>> choices = told.size().isPresent()
                ? List.of(format -> format.is(told.size().get()))
                : List.of(
                        format -> format.is(told.likely()),
                        format -> format.width == format.depth,
                        format -> format.width <= MOST_OBLONG * format.depth
                                && format.depth <= MOST_OBLONG * format.width);
        List<RawFormat> chosen = choices.stream()
                .map(choice -> all.stream().filter(choice).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
        // A square of samples may be an oblong of as many, if that is much the smoother.
        return told.size().isPresent()
                ? chosen
                : Stream.concat(
                                chosen.stream(),
                                all.stream()
                                        .filter(format -> chosen.stream().anyMatch(other -> other.bits == format.bits))
                                        .filter(choices.get(2)))
                        .distinct()
                        .toList();
    }

    private boolean is(Tile size) {
        return width == size.x() && depth == size.y();
    }

    private Heightmap open(byte[] bytes) {
        ByteBuffer samples = ByteBuffer.wrap(bytes).order(order);
        return new Heightmap(
                width,
                depth,
                (x, y) -> bits == 8 ? samples.get(y * width + x) & 0xff : samples.getChar(2 * (y * width + x)));
    }

    /** How much neighbours differ, as a share of the whole range. */
    private static double roughness(Heightmap map) {
        int lowest = Integer.MAX_VALUE;
        int highest = 0;
        double steps = 0;
        for (int probe = 0; probe < PROBES * PROBES; probe++) {
            int x = probe % PROBES * (map.width() - 1) / PROBES;
            int y = probe / PROBES * (map.depth() - 1) / PROBES;
            int here = map.sample().applyAsInt(x, y);
            lowest = Math.min(lowest, here);
            highest = Math.max(highest, here);
            steps += Math.abs(map.sample().applyAsInt(x + 1, y) - here)
                    + 3.0 * Math.abs(map.sample().applyAsInt(x, y + 1) - here);
        }
        return steps / Math.max(1, highest - lowest);
    }

    private static boolean differ(Heightmap one, Heightmap other) {
        List<Double> these = one.shares(COMPARED, COMPARED);
        List<Double> those = other.shares(COMPARED, COMPARED);
        return IntStream.range(0, these.size()).anyMatch(tile -> Math.abs(these.get(tile) - those.get(tile)) > 0.05);
    }

    @Override
    public String toString() {
        return width + "x" + depth + " at " + bits + " bits"
                + (bits == 8 ? "" : order.equals(ByteOrder.LITTLE_ENDIAN) ? ", little-endian" : ", big-endian");
    }
}
