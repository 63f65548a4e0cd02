package dev.emberfen.elements.rules.analysis;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.Resolver;
import dev.emberfen.elements.rules.RuleTable;
import java.util.List;

/**
 * The most recipes that an offer of each buff could fire, whatever the thing holds. Where that is no more than the
 * resolver allows, there is no runaway to search for.
 */
final class Ceilings {
    private static final int TOO_MANY = Resolver.MAX_FIRINGS + 1;

    private final int[] ceilings;

    /** {@code live} are the recipes that can fire at all. */
    Ceilings(RuleTable table, List<Recipe> live) {
        ceilings = new int[table.buffs().size()];
        for (boolean rose = true; rose; ) {
            rose = false;
            for (Recipe recipe : live) {
                int most = Math.min(TOO_MANY, 1 + sum(recipe.produces()));
                if (most > ceilings[recipe.incoming().index()]) {
                    ceilings[recipe.incoming().index()] = most;
                    rose = true;
                }
            }
        }
    }

    boolean couldRunAway(Buff offered) {
        return ceilings[offered.index()] == TOO_MANY;
    }

    /** Whether the recipes fired so far, and the most that the queue could still fire, are too many. */
    boolean couldRunAway(Buff offered, Stranger thing) {
        int most = ceilings[offered.index()] - sum(thing.taken());
        for (Recipe recipe : thing.fired) {
            most += 1 + sum(recipe.produces()) - ceilings[recipe.incoming().index()];
        }
        return most >= TOO_MANY;
    }

    private int sum(List<Buff> buffs) {
        int sum = 0;
        for (int i = 0; i < buffs.size(); i++) {
            sum += ceilings[buffs.get(i).index()];
        }
        return sum;
    }
}
