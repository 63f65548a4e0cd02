package dev.emberfen.game.workshop.inspect;

import dev.emberfen.game.session.timeline.CauseTracer;
import java.util.ArrayList;
import java.util.List;

/** Folds the stretches of a chain of causes that repeat, so that its first cause stays in sight. */
public final class FoldedChain {
    private static final int LONGEST_ROUND = 12;

    /** Some steps, and how many more times the same came before them. */
    public record Stretch(List<CauseTracer.CauseStep> steps, int repeats) {}

    private FoldedChain() {}

    public static List<Stretch> of(List<CauseTracer.CauseStep> chain) {
        List<Stretch> stretches = new ArrayList<>();
        for (int at = 0; at < chain.size(); ) {
            int round = 1;
            int repeats = 0;
            for (int length = 1; length <= LONGEST_ROUND; length++) {
                int found = repeats(chain, at, length);
                if (found * length > repeats * round) {
                    round = length;
                    repeats = found;
                }
            }
            stretches.add(new Stretch(chain.subList(at, at + round), repeats));
            at += round * (repeats + 1);
        }
        return stretches;
    }

    private static int repeats(List<CauseTracer.CauseStep> chain, int from, int length) {
        int same = 0;
        while (from + length + same < chain.size()
                && isAlike(chain.get(from + same), chain.get(from + length + same))) {
            same++;
        }
        return same / length;
    }

    private static boolean isAlike(CauseTracer.CauseStep one, CauseTracer.CauseStep other) {
        return one.thing().type().name().equals(other.thing().type().name())
                && one.text().equals(other.text());
    }
}
