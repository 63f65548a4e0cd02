package dev.emberfen.game.audio;

import dev.emberfen.game.content.Score;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Eight bars of melody over a progression: a phrase that ends open, and an answer that begins alike, climbs, and comes
 * home.
 *
 * @param chords the step of each bar's root
 */
record Tune(List<Integer> chords, List<Score.Bar> bars) {
    /** How far above the tune's own height each bar is centred, in steps. */
    private static final List<Integer> ARCH = List.of(0, 1, 2, 0, 0, 1, 3, 0);

    static Tune compose(Score score, List<Integer> chords, SplittableRandom random) {
        Score.Bar first = pick(score.motifs(), random);
        Score.Bar second = pick(score.motifs(), random);
        Score.Bar third = pick(score.motifs(), random);
        Score.Bar open = pick(score.endings(), random);
        List<Score.Bar> shapes = List.of(
                first,
                second,
                random.nextBoolean() ? first : mirrored(first),
                open,
                first,
                second,
                third,
                pick(score.endings(), random));
        int height = random.nextInt(3, 6);
        List<Score.Bar> bars = new ArrayList<>();
        for (int bar = 0; bar < Score.BARS; bar++) {
            bars.add(placed(shapes.get(bar), chords.get(bar), height + ARCH.get(bar), bar == Score.BARS - 1));
        }
        return new Tune(chords, List.copyOf(bars));
    }

    static <T> T pick(List<T> choices, SplittableRandom random) {
        return choices.get(random.nextInt(choices.size()));
    }

    static boolean isInChord(int step, int root) {
        int above = Math.floorMod(step - root, Score.STEPS);
        return above == 0 || above == 2 || above == 4;
    }

    private static Score.Bar mirrored(Score.Bar bar) {
        return new Score.Bar(bar.marks().stream()
                .map(mark -> new Score.Mark(mark.slot(), mark.length(), -mark.step()))
                .toList());
    }

    /** Moves a shape to where it best fits the chord, near a height, and then bends what still clashes. */
    private static Score.Bar placed(Score.Bar shape, int root, int height, boolean closing) {
        int last = shape.marks().get(shape.marks().size() - 1).step();
        double middle =
                shape.marks().stream().mapToInt(Score.Mark::step).average().orElse(0);
        int shift = IntStream.rangeClosed(-2 * Score.STEPS, 3 * Score.STEPS)
                .filter(by -> !closing || Math.floorMod(last + by - root, Score.STEPS) == 0)
                .boxed()
                .min(Comparator.comparingDouble(by -> Math.abs(middle + by - height)
                        + 1.5
                                * shape.marks().stream()
                                        .filter(mark -> clashes(mark, by, root))
                                        .count()))
                .orElseThrow();
        return new Score.Bar(shape.marks().stream()
                .map(mark -> {
                    int step = mark.step() + shift;
                    int fitted = !clashes(mark, shift, root) ? step : isInChord(step - 1, root) ? step - 1 : step + 1;
                    return new Score.Mark(mark.slot(), mark.length(), fitted);
                })
                .toList());
    }

    /** A short note may pass between those of the chord, but not one that opens the bar or is dwelt on. */
    private static boolean clashes(Score.Mark mark, int shift, int root) {
        return (mark.slot() == 0 || mark.length() > 2) && !isInChord(mark.step() + shift, root);
    }
}
