package dev.emberfen.elements.rules.analysis;

import dev.emberfen.elements.core.util.IntList;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.analysis.Assumptions.Condition;
import dev.emberfen.elements.rules.resolver.Resolver;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A stand-in for any thing during an analysis. It records what the offer changes, and asks a {@link BranchExplorer}
 * about the buffs that it started with.
 */
final class SymbolicHolder implements Resolver.Holder {
    /** The recipes that have fired, in order. */
    final List<Recipe> fired = new ArrayList<>();

    final List<Buff> happened = new ArrayList<>();
    /** By the explorer's numbers: the states that the offer has changed, and which of those are now held. */
    final BitSet changed = new BitSet();

    final BitSet held = new BitSet();

    private final BranchExplorer explorer;
    private final int[] numbers;
    private final Predicate<SymbolicHolder> shouldContinue;
    private final List<Buff> taken = new ArrayList<>();
    private boolean pruned;

    /**
     * {@code numbers} gives the explorer's number for each buff of the table. Once {@code worthGoingOn} says no, no
     * more recipes match, and so the offer soon ends.
     */
    SymbolicHolder(BranchExplorer explorer, int[] numbers, Predicate<SymbolicHolder> shouldContinue) {
        this.explorer = explorer;
        this.numbers = numbers;
        this.shouldContinue = shouldContinue;
    }

    /** The buffs that matched no recipe, in order. */
    List<Buff> taken() {
        return taken;
    }

    @Override
    public boolean matches(Recipe recipe) {
        return !pruned
                && fitsChanges(recipe.requires(), true)
                && fitsChanges(recipe.unless(), false)
                && explorer.meets(() -> new Condition(unchanged(recipe.requires()), unchanged(recipe.unless())));
    }

    private boolean fitsChanges(List<Buff> buffs, boolean wanted) {
        for (int i = 0; i < buffs.size(); i++) {
            int number = numbers[buffs.get(i).index()];
            if (changed.get(number) && held.get(number) != wanted) {
                return false;
            }
        }
        return true;
    }

    private int[] unchanged(List<Buff> buffs) {
        IntList found = new IntList();
        for (Buff buff : buffs) {
            if (!changed.get(numbers[buff.index()])) {
                found.add(numbers[buff.index()]);
            }
        }
        return found.toArray();
    }

    @Override
    public boolean holds(Buff buff) {
        int number = numbers[buff.index()];
        return changed.get(number)
                ? held.get(number)
                : explorer.meets(() -> new Condition(new int[] {number}, new int[0]));
    }

    @Override
    public void fired(Recipe recipe, @Nullable Recipe from) {
        fired.add(recipe);
        pruned = !shouldContinue.test(this);
    }

    @Override
    public void useUp(Buff state, Recipe by) {
        changed.set(numbers[state.index()]);
        held.clear(numbers[state.index()]);
    }

    @Override
    public void take(Buff buff, @Nullable Recipe from) {
        taken.add(buff);
        if (buff.type() == Buff.Type.INSTANT) {
            happened.add(buff);
        } else {
            changed.set(numbers[buff.index()]);
            held.set(numbers[buff.index()]);
        }
        pruned = pruned || !shouldContinue.test(this);
    }
}
