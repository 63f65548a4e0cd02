package dev.emberfen.elements.rules.analysis;

import dev.emberfen.elements.rules.analysis.Assumptions.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Visits every way that an offer can go, whatever the thing holds. The resolver itself is run again and again on a
 * thing of which nothing is known. Each time it asks whether a recipe matches, both answers are tried, as long as some
 * real set of buffs could give them. So the work follows the chains in the table, not the number of sets.
 */
final class Explorer {
    private static final int COST_OF_A_QUESTION = 8;

    private record Choice(Condition condition, boolean met) {}

    private final Work work;
    private final Assumptions assumptions;
    private final List<Choice> choices = new ArrayList<>();
    private int replayed;

    Explorer(int buffs, Work work) {
        this.work = work;
        assumptions = new Assumptions(buffs, work);
    }

    /** Runs {@code attempt} once for each way that its questions can be answered. It must ask alike until they differ. */
    void forEachWay(Runnable attempt) {
        do {
            replayed = 0;
            work.spend(COST_OF_A_QUESTION * 16);
            attempt.run();
        } while (turnToNextWay());
    }

    private boolean turnToNextWay() {
        while (!choices.isEmpty()) {
            Choice last = choices.remove(choices.size() - 1);
            assumptions.retract(last.condition(), last.met());
            if (last.met() && assumptions.trySupposing(last.condition(), false)) {
                choices.add(new Choice(last.condition(), false));
                return true;
            }
        }
        return false;
    }

    /** Whether, on this way, the thing met a condition at the start. */
    boolean meets(Supplier<Condition> question) {
        work.spend(COST_OF_A_QUESTION);
        if (replayed == choices.size()) {
            work.spend(COST_OF_A_QUESTION * 4);
            Condition condition = question.get();
            boolean met = assumptions.trySupposing(condition, true);
            if (!met) {
                assumptions.suppose(condition, false);
            }
            choices.add(new Choice(condition, met));
        }
        return choices.get(replayed++).met();
    }

    /** The fewest buffs that a thing could hold and go this way. */
    int[] smallestHolding() {
        return assumptions.smallest();
    }
}
