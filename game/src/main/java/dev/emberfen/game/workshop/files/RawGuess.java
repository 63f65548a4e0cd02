package dev.emberfen.game.workshop.files;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out a RAW heightmap's format. The file does not say, but land is smooth only when it is read rightly. */
final class RawGuess {
    /** A reading must be this much smoother than every other to be believed. */
    private static final double CLEARLY = 1.25;
    /** A step between two planes that is so many times the usual one is a seam. */
    private static final double SEAM = 6;
    /** Random bytes have a roughness of a third. */
    private static final double NOISE = 0.12;
    /** A smaller map may be steep at every step. */
    private static final int LEAST_NOISY_SIDE = 32;

    private static final int MOST_OBLONG = 8;
    private static final int MOST_CHANNELS = 4;
    private static final int MOST_CHOICES = 4;
    private static final int COMPARED = 16;

    private final byte[] bytes;
    private final RawFormat.Told told;
    private final Map<RawFormat, Roughness> measured = new HashMap<>();
    private final Comparator<RawFormat> smoothestFirst = Comparator.comparingDouble(this::score);

    RawGuess(byte[] bytes, RawFormat.Told told) {
        this.bytes = bytes;
        this.told = told;
    }

    /** The one reading that can be believed. With none or several, the fault is a question. */
    RawFormat only(Path file) {
        List<RawFormat> readings = readings();
        if (readings.isEmpty()) {
            throw ask(
                    file,
                    "its " + bytes.length + " bytes "
                            + told.size()
                                    .map(size -> "are not " + size.x() + "x" + size.y() + " samples of "
                                            + told.bits().map(String::valueOf).orElse("8 or 16") + " bits")
                                    .orElse(
                                            "make no likely grid; give the size that it was exported at (--raw-size WxH)"));
        }
        if (readings.size() > 1) {
            throw ask(
                    file,
                    readings.stream()
                            .map(each -> each + " (" + each.asOptions() + ")")
                            .collect(Collectors.joining("; or ", "it could be ", "; say which")));
        }
        RawFormat only = readings.get(0);
        if (told.size().isEmpty() && told.order().isEmpty() && isNoise(only)) {
            throw ask(
                    file,
                    "it looks like noise, even as " + only
                            + "; export it at 8 or 16 bits with no header, or confirm that reading (" + only.asOptions()
                            + ")");
        }
        return only;
    }

    private static InvalidInputException ask(Path file, String message) {
        return new InvalidInputException("ambiguous", new Place(file.toString(), 0), message);
    }

    /** The readings that cannot be ruled out, and that give different lands. */
    List<RawFormat> readings() {
        List<RawFormat> whole = grids(RawFormat.Channel.ONLY);
        List<RawFormat> usual = usual(whole);
        if (usual.isEmpty()) {
            return told.size().isPresent() ? toldChannel(whole) : List.of();
        }
        RawFormat best = withTrueBits(Collections.min(usual, smoothestFirst));
        Stream<RawFormat> asSmooth =
                usual.stream().filter(rival -> isAsSmooth(rival, best)).sorted(smoothestFirst);
        Stream<RawFormat> smoother = whole.stream()
                .filter(rival ->
                        told.size().isEmpty() && isCompact(rival) && suitsOrder(rival) && !isAsSmooth(best, rival))
                .min(smoothestFirst)
                .stream();
        List<RawFormat> channels = channels()
                .filter(rival -> mayBeChannel(rival, best))
                .sorted(smoothestFirst)
                .toList();
        // Colours and alpha that are read as one wide grid give the same land, but with ripples.
        RawFormat first = channels.stream()
                .filter(rival ->
                        told.size().isEmpty() && isSquare(rival) && !isAsSmooth(best, rival) && !differ(best, rival))
                .findFirst()
                .orElse(best);
        List<RawFormat> readings = new ArrayList<>(List.of(first));
        Stream.of(channels.stream(), smoother, asSmooth)
                .flatMap(rivals -> rivals)
                .takeWhile(rival -> readings.size() < MOST_CHOICES)
                .filter(rival -> readings.stream()
                        .allMatch(kept -> differ(kept, rival) && !kept.asTold().equals(rival.asTold())))
                .forEachOrdered(readings::add);
        return readings;
    }

    /** Every grid, of the depth and byte order that were told, of which so many fill the file. */
    private List<RawFormat> grids(RawFormat.Channel channel) {
        List<RawFormat> all = new ArrayList<>();
        for (int bits : told.bits().map(List::of).orElse(List.of(8, 16))) {
            int bytesPerPoint = bits / 8 * channel.count();
            int points = bytes.length % bytesPerPoint == 0 ? bytes.length / bytesPerPoint : 0;
            List<ByteOrder> orders = bits == 8
                    ? List.of(ByteOrder.LITTLE_ENDIAN)
                    : told.order().map(List::of).orElse(List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN));
            IntStream.rangeClosed(2, Math.min(points / 2, 1 << 15))
                    .filter(width -> points % width == 0)
                    .forEach(width -> orders.forEach(
                            order -> all.add(new RawFormat(width, points / width, bits, order, channel))));
        }
        return all;
    }

    /** Terrain tools mostly export squares, so another depth is thought of only where no square fits. */
    private List<RawFormat> usual(List<RawFormat> whole) {
        if (told.size().isPresent()) {
            return whole.stream().filter(this::hasToldSize).toList();
        }
        List<RawFormat> chosen = Stream.<Predicate<RawFormat>>of(
                        format -> format.is(told.likely()), RawGuess::isSquare, RawGuess::isCompact)
                .map(choice -> whole.stream().filter(choice).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
        // A square of samples may be an oblong of as many, if that is much the smoother.
        return Stream.concat(
                        chosen.stream(),
                        whole.stream()
                                .filter(format -> chosen.stream().anyMatch(other -> other.bits() == format.bits()))
                                .filter(RawGuess::isCompact))
                .distinct()
                .toList();
    }

    /** Two neighbours of 8 bits also pass for one sample of 16. A true low byte is noise, or else a copy of the high one. */
    private RawFormat withTrueBits(RawFormat format) {
        if (format.bits() == 8
                || told.size().isPresent()
                || told.bits().isPresent()
                || told.order().isPresent()) {
            return format;
        }
        RawFormat wide =
                new RawFormat(2 * format.width(), format.depth(), 8, ByteOrder.LITTLE_ENDIAN, format.channel());
        boolean copies = IntStream.range(0, bytes.length / 2).allMatch(at -> bytes[2 * at] == bytes[2 * at + 1]);
        return !copies && score(wide) <= score(format) ? wide : format;
    }

    /** The ways in which the file is several grids, each by the first of them that is not flat. */
    private Stream<RawFormat> channels() {
        return IntStream.rangeClosed(2, MOST_CHANNELS)
                .boxed()
                .flatMap(count ->
                        Stream.of(false, true).map(interleaved -> new RawFormat.Channel(0, count, interleaved)))
                .flatMap(channel -> grids(channel).stream())
                .filter(format -> told.size().isPresent() ? hasToldSize(format) : isCompact(format))
                .filter(this::suitsOrder)
                .flatMap(format -> everyChannel(format)
                        .filter(each -> !roughness(each).isFlat())
                        .limit(1))
                .filter(format -> !isNoise(format));
    }

    private static Stream<RawFormat> everyChannel(RawFormat format) {
        return IntStream.range(0, format.channel().count()).mapToObj(format::withChannel);
    }

    /** A size that fills only part of the file is believed if its rows line up. A mere slip in it would scramble them. */
    private List<RawFormat> toldChannel(List<RawFormat> whole) {
        Optional<RawFormat> smoothest =
                whole.stream().filter(RawGuess::isCompact).min(smoothestFirst);
        Optional<RawFormat> usual = new RawGuess(
                        bytes, new RawFormat.Told(Optional.empty(), Optional.empty(), Optional.empty(), told.likely()))
                .likeliest();
        return channels()
                .filter(format -> Stream.concat(smoothest.stream(), usual.stream())
                        .anyMatch(other -> format.bytesPerRow() == other.bytesPerRow() || isAsSmooth(format, other)))
                .min(smoothestFirst)
                .stream()
                .toList();
    }

    private Optional<RawFormat> likeliest() {
        return usual(grids(RawFormat.Channel.ONLY)).stream().min(smoothestFirst);
    }

    /** Any land could be dealt out into channels or cut into planes, so being as smooth is not enough. */
    private boolean mayBeChannel(RawFormat format, RawFormat best) {
        if (!isAsSmooth(format, best)) {
            return false;
        }
        if (format.channel().interleaved()) {
            return isSquare(format) || told.size().isPresent() || !isAsSmooth(best, format);
        }
        // Many a square map has open sea across it, but an oblong that has is as likely a pile of maps.
        boolean cutsSquare = isSquare(best) && best.bytesPerRow() == format.bytesPerRow();
        return everyChannel(format)
                .skip(1)
                .allMatch(plane -> !differ(plane, format.withChannel(0))
                        || startsWithSeam(plane)
                        || (!cutsSquare && startsLevel(plane)));
    }

    private boolean startsWithSeam(RawFormat plane) {
        RawFormat above = plane.withChannel(plane.channel().index() - 1);
        int[] first = row(plane, 0);
        int[] before = row(above, above.depth() - 1);
        double step = IntStream.range(0, first.length)
                .map(x -> Math.abs(first[x] - before[x]))
                .average()
                .orElseThrow();
        return step > SEAM * Math.max(roughness(above).down(), roughness(plane).down());
    }

    private boolean startsLevel(RawFormat plane) {
        return IntStream.of(row(plane, 0)).distinct().count() == 1;
    }

    private int[] row(RawFormat format, int y) {
        IntBinaryOperator sample = format.open(bytes).sample();
        return IntStream.range(0, format.width())
                .map(x -> sample.applyAsInt(x, y))
                .toArray();
    }

    /** To give a byte order is to say that there are 16 bits, unless the bits are given too. */
    private boolean suitsOrder(RawFormat format) {
        return format.bits() == 16 || told.order().isEmpty() || told.bits().isPresent();
    }

    private boolean hasToldSize(RawFormat format) {
        return told.size().filter(format::is).isPresent();
    }

    private static boolean isSquare(RawFormat format) {
        return format.width() == format.depth();
    }

    private static boolean isCompact(RawFormat format) {
        return format.width() <= MOST_OBLONG * format.depth() && format.depth() <= MOST_OBLONG * format.width();
    }

    private boolean isNoise(RawFormat format) {
        return Math.min(format.width(), format.depth()) >= LEAST_NOISY_SIDE
                && roughness(format).score() > NOISE;
    }

    private boolean isAsSmooth(RawFormat format, RawFormat other) {
        return score(format) <= CLEARLY * score(other);
    }

    /** Planes are judged together, as a reading of the whole file is, or a blank one would favour that. */
    private double score(RawFormat format) {
        return format.channel().interleaved()
                ? roughness(format).score()
                : everyChannel(format)
                        .mapToDouble(plane -> roughness(plane).score())
                        .average()
                        .orElseThrow();
    }

    private Roughness roughness(RawFormat format) {
        return measured.computeIfAbsent(format, key -> Roughness.of(format.open(bytes)));
    }

    private boolean differ(RawFormat one, RawFormat other) {
        List<Double> these = one.open(bytes).shares(COMPARED, COMPARED);
        List<Double> those = other.open(bytes).shares(COMPARED, COMPARED);
        return IntStream.range(0, these.size()).anyMatch(tile -> Math.abs(these.get(tile) - those.get(tile)) > 0.05);
    }
}
