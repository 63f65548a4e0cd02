package dev.emberfen.game.client.audio.music;

import dev.emberfen.game.content.sound.MusicScore;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Eight bars of melody over a chord progression: a phrase that ends unresolved, and an answer that starts the same,
 * rises and resolves.
 *
 * @param chords the step of each bar's root
 */
record Melody(List<Integer> chords, List<MusicScore.Bar> bars) {
    /** How far above the tune's own height each bar is centred, in steps. */
    private static final List<Integer> CONTOUR = List.of(0, 1, 2, 0, 0, 1, 3, 0);

    static Melody compose(MusicScore score, List<Integer> chords, SplittableRandom random) {
        MusicScore.Bar first = pick(score.motifs(), random);
        MusicScore.Bar second = pick(score.motifs(), random);
        MusicScore.Bar third = pick(score.motifs(), random);
        MusicScore.Bar open = pick(score.endings(), random);
        List<MusicScore.Bar> shapes = List.of(
                first,
                second,
                random.nextBoolean() ? first : mirrored(first),
                open,
                first,
                second,
                third,
                pick(score.endings(), random));
        int height = random.nextInt(3, 6);
        List<MusicScore.Bar> bars = new ArrayList<>();
        for (int bar = 0; bar < MusicScore.BARS; bar++) {
            bars.add(fitToChord(
                    shapes.get(bar), chords.get(bar), height + CONTOUR.get(bar), bar == MusicScore.BARS - 1));
        }
        return new Melody(chords, List.copyOf(bars));
    }

    static <T> T pick(List<T> choices, SplittableRandom random) {
        return choices.get(random.nextInt(choices.size()));
    }

    static boolean isInChord(int step, int root) {
        int above = Math.floorMod(step - root, MusicScore.STEPS);
        return above == 0 || above == 2 || above == 4;
    }

    private static MusicScore.Bar mirrored(MusicScore.Bar bar) {
        return new MusicScore.Bar(bar.notes().stream()
                .map(mark -> new MusicScore.BarNote(mark.slot(), mark.length(), -mark.step()))
                .toList());
    }

    /**
     * Transposes a motif to where it best fits the chord, near a pitch, and then adjusts the notes that still clash.
     */
    private static MusicScore.Bar fitToChord(MusicScore.Bar shape, int root, int height, boolean closing) {
        int last = shape.notes().get(shape.notes().size() - 1).step();
        double middle = shape.notes().stream()
                .mapToInt(MusicScore.BarNote::step)
                .average()
                .orElse(0);
        int shift = IntStream.rangeClosed(-2 * MusicScore.STEPS, 3 * MusicScore.STEPS)
                .filter(by -> !closing || Math.floorMod(last + by - root, MusicScore.STEPS) == 0)
                .boxed()
                .min(Comparator.comparingDouble(by -> Math.abs(middle + by - height)
                        + 1.5
                                * shape.notes().stream()
                                        .filter(mark -> clashes(mark, by, root))
                                        .count()))
                .orElseThrow();
        return new MusicScore.Bar(shape.notes().stream()
                .map(mark -> {
                    int step = mark.step() + shift;
                    int fitted = !clashes(mark, shift, root) ? step : isInChord(step - 1, root) ? step - 1 : step + 1;
                    return new MusicScore.BarNote(mark.slot(), mark.length(), fitted);
                })
                .toList());
    }

    /** A short passing note may lie outside the chord, but not a long note or the first of the bar. */
    private static boolean clashes(MusicScore.BarNote mark, int shift, int root) {
        return (mark.slot() == 0 || mark.length() > 2) && !isInChord(mark.step() + shift, root);
    }
}
