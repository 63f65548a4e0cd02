package dev.emberfen.elements.rules.analysis;

import dev.emberfen.elements.rules.analysis.Assumptions.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Enumerates every outcome that an offer can have, by symbolic execution. The real resolver is run repeatedly on a
 * thing whose buffs are unknown. Each time it asks whether a recipe matches, both answers are tried, as long as some
 * real set of buffs could give them. So the cost depends on the chains in the table, not on the number of sets.
 */
final class BranchExplorer {
    private static final int QUERY_COST = 8;

    private record Choice(Condition condition, boolean met) {}

    private final WorkBudget work;
    private final Assumptions assumptions;
    private final List<Choice> choices = new ArrayList<>();
    private int replayed;

    BranchExplorer(int buffs, WorkBudget work) {
        this.work = work;
        assumptions = new Assumptions(buffs, work);
    }

    /** Runs {@code attempt} once for each possible sequence of answers to {@link #meets}. It must be deterministic. */
    void forEachBranch(Runnable attempt) {
        do {
            replayed = 0;
            work.spend(QUERY_COST * 16);
            attempt.run();
        } while (backtrack());
    }

    private boolean backtrack() {
        while (!choices.isEmpty()) {
            Choice last = choices.remove(choices.size() - 1);
            assumptions.retract(last.condition(), last.met());
            if (last.met() && assumptions.tryAssume(last.condition(), false)) {
                choices.add(new Choice(last.condition(), false));
                return true;
            }
        }
        return false;
    }

    /** Whether, in the current branch, the thing met a condition at the start. */
    boolean meets(Supplier<Condition> question) {
        work.spend(QUERY_COST);
        if (replayed == choices.size()) {
            work.spend(QUERY_COST * 4);
            Condition condition = question.get();
            boolean met = assumptions.tryAssume(condition, true);
            if (!met) {
                assumptions.assume(condition, false);
            }
            choices.add(new Choice(condition, met));
        }
        return choices.get(replayed++).met();
    }

    /** The smallest set of starting buffs that leads down the current branch. */
    int[] smallestHeldSet() {
        return assumptions.smallest();
    }
}
