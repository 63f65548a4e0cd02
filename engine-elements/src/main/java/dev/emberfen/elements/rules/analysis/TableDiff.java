package dev.emberfen.elements.rules.analysis;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How two tables differ in what they do. Buffs are matched by name, and rows that only moved or were renamed are no
 * change.
 *
 * @param buffs the buffs that were added, removed or redefined
 * @param offers each distinct way in which an offer's outcome changed, with the fewest held buffs that show it
 * @param unfinished the buffs whose offers could not all be compared within the work limit
 */
public record TableDiff(List<BuffChange> buffs, List<OfferChange> offers, List<String> unfinished) {
    /** A buff as each table has it; null where one lacks it. */
    public record BuffChange(
            String name, @Nullable Buff before, @Nullable Buff after) {}

    /**
     * An offer of {@code add} to a thing that holds {@code has}, under each table. Under a table that lacks the buff, or
     * has it as a trait, no offer is made, and the trial has no steps.
     */
    public record OfferChange(List<String> has, String add, Trial before, Trial after) {}

    /** Compares two tables, exactly, over every set of held buffs. */
    public static TableDiff of(RuleTable before, RuleTable after) {
        return new TableComparison(before, after).run(new WorkBudget(WorkBudget.DEFAULT_STEPS));
    }
}
