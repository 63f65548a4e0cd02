package dev.emberfen.elements.rules.analysis;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.resolver.Resolver;
import java.util.List;

/**
 * An upper bound on how many recipes an offer of each buff can fire, whatever the thing holds. Where that is within the
 * resolver's limit, the search for loops is skipped.
 */
final class FiringBounds {
    private static final int TOO_MANY = Resolver.MAX_FIRINGS + 1;

    private final int[] maxFirings;

    /** {@code live} are the recipes that can fire at all. */
    FiringBounds(RuleTable table, List<Recipe> live) {
        maxFirings = new int[table.buffs().size()];
        for (boolean rose = true; rose; ) {
            rose = false;
            for (Recipe recipe : live) {
                int most = Math.min(TOO_MANY, 1 + sum(recipe.produces()));
                if (most > maxFirings[recipe.incoming().index()]) {
                    maxFirings[recipe.incoming().index()] = most;
                    rose = true;
                }
            }
        }
    }

    boolean couldRunAway(Buff offered) {
        return maxFirings[offered.index()] == TOO_MANY;
    }

    /** Whether the recipes fired so far, and the most that the queue could still fire, are too many. */
    boolean couldRunAway(Buff offered, SymbolicHolder thing) {
        int most = maxFirings[offered.index()] - sum(thing.taken());
        for (Recipe recipe : thing.fired) {
            most += 1 + sum(recipe.produces()) - maxFirings[recipe.incoming().index()];
        }
        return most >= TOO_MANY;
    }

    private int sum(List<Buff> buffs) {
        int sum = 0;
        for (int i = 0; i < buffs.size(); i++) {
            sum += maxFirings[buffs.get(i).index()];
        }
        return sum;
    }
}
