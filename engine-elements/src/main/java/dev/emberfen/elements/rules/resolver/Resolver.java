package dev.emberfen.elements.rules.resolver;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Applies a table's recipes when a buff is offered to a thing. The running world and every analysis use this one class,
 * so they cannot disagree. It reuses its queue between offers, so one resolver serves one thread.
 */
public final class Resolver {
    /** One firing more than this, from one offer, is a runaway. */
    public static final int MAX_FIRINGS = 32;

    /** The thing that an offer is made to. {@code from} is the recipe that produced a buff: null for the offer. */
    public interface Holder {
        /** Whether the thing has a state or a trait now. */
        boolean holds(Buff buff);

        /** Whether the thing holds all that a recipe requires, and nothing that it forbids. */
        default boolean matches(Recipe recipe) {
            return all(recipe.requires(), true, this) && all(recipe.unless(), false, this);
        }

        /** A recipe fires. What it uses up is told next. */
        void fired(Recipe recipe, @Nullable Recipe from);

        /** A recipe matched, but was one too many and does not fire. */
        default void ranAway(Recipe recipe, @Nullable Recipe from) {}

        /** A held state is taken away. */
        void useUp(Buff state, Recipe by);

        /** No recipe matched: a state is now held, or an instant happens. */
        void take(Buff buff, @Nullable Recipe from);
    }

    private final RuleTable table;
    private final List<Buff> queue = new ArrayList<>();
    private final List<@Nullable Recipe> origins = new ArrayList<>();

    /** A resolver for one table. */
    public Resolver(RuleTable table) {
        this.table = table;
    }

    /** Resolves one offer in full. Returns false if it ran away; the changes made until then stay. */
    public boolean offer(Buff offered, Holder holder) {
        queue.clear();
        origins.clear();
        queue.add(offered);
        origins.add(null);
        int firings = 0;
        for (int next = 0; next < queue.size(); next++) {
            Recipe recipe = firstMatch(queue.get(next), holder);
            if (recipe == null) {
                holder.take(queue.get(next), origins.get(next));
            } else if (++firings > MAX_FIRINGS) {
                holder.ranAway(recipe, origins.get(next));
                return false;
            } else {
                holder.fired(recipe, origins.get(next));
                apply(recipe, holder);
            }
        }
        return true;
    }

    private void apply(Recipe recipe, Holder holder) {
        for (int i = 0; i < recipe.requires().size(); i++) {
            Buff required = recipe.requires().get(i);
            if (recipe.usesUp(required)) {
                holder.useUp(required, recipe);
            }
        }
        for (int i = 0; i < recipe.produces().size(); i++) {
            queue.add(recipe.produces().get(i));
            origins.add(recipe);
        }
    }

    private @Nullable Recipe firstMatch(Buff incoming, Holder holder) {
        List<Recipe> recipes = table.recipesFor(incoming);
        for (int i = 0; i < recipes.size(); i++) {
            Recipe recipe = recipes.get(i);
            if (holder.matches(recipe)) {
                return recipe;
            }
        }
        return null;
    }

    private static boolean all(List<Buff> buffs, boolean held, Holder holder) {
        for (int i = 0; i < buffs.size(); i++) {
            if (holder.holds(buffs.get(i)) != held) {
                return false;
            }
        }
        return true;
    }
}
