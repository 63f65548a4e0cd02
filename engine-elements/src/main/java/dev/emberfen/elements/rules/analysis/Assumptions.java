package dev.emberfen.elements.rules.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Constraints on the buffs that a thing held at the start, for {@link BranchExplorer}: conditions that it met, and
 * conditions that it did not. Buffs are indices here. A buff that no condition mentions counts as not held.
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

    private final WorkBudget work;
    // How many of the met conditions say that a buff is held, or is absent.
    private final int[] held;
    private final int[] absent;
    private final List<Condition> unmet = new ArrayList<>();

    Assumptions(int buffs, WorkBudget work) {
        this.work = work;
        held = new int[buffs];
        absent = new int[buffs];
    }

    void assume(Condition condition, boolean met) {
        if (met) {
            count(condition, 1);
        } else {
            unmet.add(condition);
        }
    }

    /** Undoes the latest {@link #assume}. */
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

    /** Adds the assumption if some set of buffs could still satisfy them all, and returns whether it did. */
    boolean tryAssume(Condition condition, boolean met) {
        assume(condition, met);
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

    /** The smallest set of buffs that satisfies every assumption. There must be one. */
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
        Condition violated = firstMet();
        if (violated == null) {
            return new int[0];
        }
        for (int buff : violated.absent) {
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
