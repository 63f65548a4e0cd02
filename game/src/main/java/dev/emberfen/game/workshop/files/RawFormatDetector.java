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

/**
 * Guesses a RAW heightmap's format. The file has no header, but terrain is smooth only when read in the right format.
 */
final class RawFormatDetector {
    /** A format must be this many times smoother than every other to be chosen. */
    private static final double SMOOTHNESS_MARGIN = 1.25;
    /** A step between two planes that is so many times the usual one is a seam. */
    private static final double SEAM = 6;
    /** Random bytes have a roughness of a third. */
    private static final double NOISE = 0.12;
    /** A smaller map may be steep at every step. */
    private static final int MIN_SIDE_FOR_NOISE = 32;

    private static final int MAX_ASPECT_RATIO = 8;
    private static final int MAX_CHANNELS = 4;
    private static final int MAX_CHOICES = 4;
    private static final int COMPARISON_SIDE = 16;

    private final byte[] bytes;
    private final RawFormat.FormatHints hints;
    private final Map<RawFormat, HeightmapRoughness> measured = new HashMap<>();
    private final Comparator<RawFormat> smoothestFirst = Comparator.comparingDouble(this::score);

    RawFormatDetector(byte[] bytes, RawFormat.FormatHints hints) {
        this.bytes = bytes;
        this.hints = hints;
    }

    /** Returns the only plausible format. With none or several, it throws an error that asks the user. */
    RawFormat unambiguousFormat(Path file) {
        List<RawFormat> candidates = candidates();
        if (candidates.isEmpty()) {
            throw ambiguous(
                    file,
                    "its " + bytes.length + " bytes "
                            + hints.size()
                                    .map(size -> "are not " + size.x() + "x" + size.y() + " samples of "
                                            + hints.bits().map(String::valueOf).orElse("8 or 16") + " bits")
                                    .orElse(
                                            "make no likely grid; give the size that it was exported at (--raw-size WxH)"));
        }
        if (candidates.size() > 1) {
            throw ambiguous(
                    file,
                    candidates.stream()
                            .map(each -> each + " (" + each.asOptions() + ")")
                            .collect(Collectors.joining("; or ", "it could be ", "; say which")));
        }
        RawFormat format = candidates.get(0);
        if (hints.size().isEmpty() && hints.order().isEmpty() && isNoise(format)) {
            throw ambiguous(
                    file,
                    "it looks like noise, even as " + format
                            + "; export it at 8 or 16 bits with no header, or confirm that reading ("
                            + format.asOptions()
                            + ")");
        }
        return format;
    }

    private static InvalidInputException ambiguous(Path file, String message) {
        return new InvalidInputException("ambiguous", new Place(file.toString(), 0), message);
    }

    /** The formats that cannot be ruled out, and that give different terrain. */
    List<RawFormat> candidates() {
        List<RawFormat> whole = grids(RawFormat.Channel.ONLY);
        List<RawFormat> likely = likelyFormats(whole);
        if (likely.isEmpty()) {
            return hints.size().isPresent() ? hintedChannel(whole) : List.of();
        }
        RawFormat best = withTrueBits(Collections.min(likely, smoothestFirst));
        Stream<RawFormat> asSmooth =
                likely.stream().filter(rival -> isAsSmooth(rival, best)).sorted(smoothestFirst);
        Stream<RawFormat> smoother = whole.stream()
                .filter(rival ->
                        hints.size().isEmpty() && isCompact(rival) && suitsOrder(rival) && !isAsSmooth(best, rival))
                .min(smoothestFirst)
                .stream();
        List<RawFormat> channels = channels()
                .filter(rival -> mayBeChannel(rival, best))
                .sorted(smoothestFirst)
                .toList();
        // Colours and alpha that are read as one wide grid give the same land, but with ripples.
        RawFormat first = channels.stream()
                .filter(rival ->
                        hints.size().isEmpty() && isSquare(rival) && !isAsSmooth(best, rival) && !differ(best, rival))
                .findFirst()
                .orElse(best);
        List<RawFormat> candidates = new ArrayList<>(List.of(first));
        Stream.of(channels.stream(), smoother, asSmooth)
                .flatMap(rivals -> rivals)
                .takeWhile(rival -> candidates.size() < MAX_CHOICES)
                .filter(rival -> candidates.stream()
                        .allMatch(kept -> differ(kept, rival) && !kept.asHints().equals(rival.asHints())))
                .forEachOrdered(candidates::add);
        return candidates;
    }

    /** Every format with the hinted bits and byte order whose channels exactly fill the file. */
    private List<RawFormat> grids(RawFormat.Channel channel) {
        List<RawFormat> all = new ArrayList<>();
        for (int bits : hints.bits().map(List::of).orElse(List.of(8, 16))) {
            int bytesPerPoint = bits / 8 * channel.count();
            int points = bytes.length % bytesPerPoint == 0 ? bytes.length / bytesPerPoint : 0;
            List<ByteOrder> orders = bits == 8
                    ? List.of(ByteOrder.LITTLE_ENDIAN)
                    : hints.order().map(List::of).orElse(List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN));
            IntStream.rangeClosed(2, Math.min(points / 2, 1 << 15))
                    .filter(width -> points % width == 0)
                    .forEach(width -> orders.forEach(
                            order -> all.add(new RawFormat(width, points / width, bits, order, channel))));
        }
        return all;
    }

    /** Terrain tools mostly export squares, so another bit depth is considered only if no square fits. */
    private List<RawFormat> likelyFormats(List<RawFormat> whole) {
        if (hints.size().isPresent()) {
            return whole.stream().filter(this::hasHintedSize).toList();
        }
        List<RawFormat> chosen = Stream.<Predicate<RawFormat>>of(
                        format -> format.is(hints.likely()), RawFormatDetector::isSquare, RawFormatDetector::isCompact)
                .map(choice -> whole.stream().filter(choice).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
        // A square's samples may really be a rectangle of the same area, if that is much smoother.
        return Stream.concat(
                        chosen.stream(),
                        whole.stream()
                                .filter(format -> chosen.stream().anyMatch(other -> other.bits() == format.bits()))
                                .filter(RawFormatDetector::isCompact))
                .distinct()
                .toList();
    }

    /** Two neighbours of 8 bits also pass for one sample of 16. A true low byte is noise, or else a copy of the high one. */
    private RawFormat withTrueBits(RawFormat format) {
        if (format.bits() == 8
                || hints.size().isPresent()
                || hints.bits().isPresent()
                || hints.order().isPresent()) {
            return format;
        }
        RawFormat wide =
                new RawFormat(2 * format.width(), format.depth(), 8, ByteOrder.LITTLE_ENDIAN, format.channel());
        boolean copies = IntStream.range(0, bytes.length / 2).allMatch(at -> bytes[2 * at] == bytes[2 * at + 1]);
        return !copies && score(wide) <= score(format) ? wide : format;
    }

    /** The formats that split the file into several channels, each with its first channel that is not flat. */
    private Stream<RawFormat> channels() {
        return IntStream.rangeClosed(2, MAX_CHANNELS)
                .boxed()
                .flatMap(count ->
                        Stream.of(false, true).map(interleaved -> new RawFormat.Channel(0, count, interleaved)))
                .flatMap(channel -> grids(channel).stream())
                .filter(format -> hints.size().isPresent() ? hasHintedSize(format) : isCompact(format))
                .filter(this::suitsOrder)
                .flatMap(format -> everyChannel(format)
                        .filter(each -> !roughness(each).isFlat())
                        .limit(1))
                .filter(format -> !isNoise(format));
    }

    private static Stream<RawFormat> everyChannel(RawFormat format) {
        return IntStream.range(0, format.channel().count()).mapToObj(format::withChannel);
    }

    /**
     * Accepts a hinted size that fills only part of the file if its rows line up. A mistyped size would scramble them.
     */
    private List<RawFormat> hintedChannel(List<RawFormat> whole) {
        Optional<RawFormat> smoothest =
                whole.stream().filter(RawFormatDetector::isCompact).min(smoothestFirst);
        Optional<RawFormat> likely = new RawFormatDetector(
                        bytes,
                        new RawFormat.FormatHints(Optional.empty(), Optional.empty(), Optional.empty(), hints.likely()))
                .likeliest();
        return channels()
                .filter(format -> Stream.concat(smoothest.stream(), likely.stream())
                        .anyMatch(other -> format.bytesPerRow() == other.bytesPerRow() || isAsSmooth(format, other)))
                .min(smoothestFirst)
                .stream()
                .toList();
    }

    private Optional<RawFormat> likeliest() {
        return likelyFormats(grids(RawFormat.Channel.ONLY)).stream().min(smoothestFirst);
    }

    /** Any terrain stays smooth when split into channels or planes, so smoothness alone is not enough. */
    private boolean mayBeChannel(RawFormat format, RawFormat best) {
        if (!isAsSmooth(format, best)) {
            return false;
        }
        if (format.channel().interleaved()) {
            return isSquare(format) || hints.size().isPresent() || !isAsSmooth(best, format);
        }
        // A square map often has flat sea across it, but a rectangle with a flat row is as likely a stack of maps.
        boolean cutsSquare = isSquare(best) && best.bytesPerRow() == format.bytesPerRow();
        return everyChannel(format)
                .skip(1)
                .allMatch(plane -> !differ(plane, format.withChannel(0))
                        || startsWithSeam(plane)
                        || (!cutsSquare && startsFlat(plane)));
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

    private boolean startsFlat(RawFormat plane) {
        return IntStream.of(row(plane, 0)).distinct().count() == 1;
    }

    private int[] row(RawFormat format, int y) {
        IntBinaryOperator sample = format.open(bytes).sample();
        return IntStream.range(0, format.width())
                .map(x -> sample.applyAsInt(x, y))
                .toArray();
    }

    /** A hinted byte order implies 16 bits, unless the bits are given too. */
    private boolean suitsOrder(RawFormat format) {
        return format.bits() == 16 || hints.order().isEmpty() || hints.bits().isPresent();
    }

    private boolean hasHintedSize(RawFormat format) {
        return hints.size().filter(format::is).isPresent();
    }

    private static boolean isSquare(RawFormat format) {
        return format.width() == format.depth();
    }

    private static boolean isCompact(RawFormat format) {
        return format.width() <= MAX_ASPECT_RATIO * format.depth()
                && format.depth() <= MAX_ASPECT_RATIO * format.width();
    }

    private boolean isNoise(RawFormat format) {
        return Math.min(format.width(), format.depth()) >= MIN_SIDE_FOR_NOISE
                && roughness(format).score() > NOISE;
    }

    private boolean isAsSmooth(RawFormat format, RawFormat other) {
        return score(format) <= SMOOTHNESS_MARGIN * score(other);
    }

    /**
     * Planes are averaged, as they are in a whole-file format. Otherwise a blank plane would favour the whole-file
     * format.
     */
    private double score(RawFormat format) {
        return format.channel().interleaved()
                ? roughness(format).score()
                : everyChannel(format)
                        .mapToDouble(plane -> roughness(plane).score())
                        .average()
                        .orElseThrow();
    }

    private HeightmapRoughness roughness(RawFormat format) {
        return measured.computeIfAbsent(format, key -> HeightmapRoughness.of(format.open(bytes)));
    }

    private boolean differ(RawFormat one, RawFormat other) {
        List<Double> these = one.open(bytes).resample(COMPARISON_SIDE, COMPARISON_SIDE);
        List<Double> those = other.open(bytes).resample(COMPARISON_SIDE, COMPARISON_SIDE);
        return IntStream.range(0, these.size()).anyMatch(tile -> Math.abs(these.get(tile) - those.get(tile)) > 0.05);
    }
}
