package dev.emberfen.elements.rules.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What is supposed, so far, about the buffs that a thing held at the start: conditions that were met, and conditions
 * that were not. Buffs are numbers here. Whatever nothing speaks of is taken as not held.
 */
final class Assumptions {
    /** All of {@code held} and none of {@code absent}. */
    static final class Condition {
        final int[] held;
        final int[] absent;

        Condition(int[] held, int[] absent) {
            this.held = held;
            this.absent = absent;
        }
    }

    private final Work work;
    // How many of the met conditions say that a buff is held, or is absent.
    private final int[] held;
    private final int[] absent;
    private final List<Condition> unmet = new ArrayList<>();

    Assumptions(int buffs, Work work) {
        this.work = work;
        held = new int[buffs];
        absent = new int[buffs];
    }

    void suppose(Condition condition, boolean met) {
        if (met) {
            count(condition, 1);
        } else {
            unmet.add(condition);
        }
    }

    /** Takes back the latest supposition. */
    void retract(Condition condition, boolean met) {
        if (met) {
            count(condition, -1);
        } else {
            unmet.remove(unmet.size() - 1);
        }
    }

    private void count(Condition condition, int by) {
        for (int buff : condition.held) {
            held[buff] += by;
        }
        for (int buff : condition.absent) {
            absent[buff] += by;
        }
    }

    /** Supposes this if some thing could still fit, and returns whether one could. */
    boolean trySupposing(Condition condition, boolean met) {
        suppose(condition, met);
        if ((!met || agrees(condition)) && complete(Integer.MAX_VALUE) != null) {
            return true;
        }
        retract(condition, met);
        return false;
    }

    private boolean agrees(Condition condition) {
        return Arrays.stream(condition.held).allMatch(buff -> absent[buff] == 0)
                && Arrays.stream(condition.absent).allMatch(buff -> held[buff] == 0);
    }

    /** The fewest buffs that a thing could hold and fit all that is supposed. There must be such a thing. */
    int[] smallest() {
        for (int extra = 0; ; extra++) {
            int[] added = complete(extra);
            if (added != null) {
                work.spend(held.length);
                return IntStream.concat(
                                IntStream.range(0, held.length).filter(buff -> held[buff] > 0), Arrays.stream(added))
                        .sorted()
                        .toArray();
            }
        }
    }

    /**
     * At most {@code extra} more buffs whose holding leaves every unmet condition unmet, or null. Holding more can spoil
     * a condition only through its absent buffs, so those are the only choices.
     */
    private int @Nullable [] complete(int extra) {
        Condition offender = firstMet();
        if (offender == null) {
            return new int[0];
        }
        for (int buff : offender.absent) {
            if (extra > 0 && absent[buff] == 0) {
                held[buff]++;
                int[] rest = complete(extra - 1);
                held[buff]--;
                if (rest != null) {
                    int[] all = Arrays.copyOf(rest, rest.length + 1);
                    all[rest.length] = buff;
                    return all;
                }
            }
        }
        return null;
    }

    private @Nullable Condition firstMet() {
        work.spend(unmet.size() + 1);
        for (Condition condition : unmet) {
            if (allAre(condition.held, true) && allAre(condition.absent, false)) {
                return condition;
            }
        }
        return null;
    }

    private boolean allAre(int[] buffs, boolean wanted) {
        for (int buff : buffs) {
            if ((held[buff] > 0) != wanted) {
                return false;
            }
        }
        return true;
    }
}
