package dev.emberfen.elements.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Spells out a row's alternatives and its other order as plain recipes, which are all that the resolver knows. */
final class RecipeForms {
    private RecipeForms() {}

    /** How many forms these alternatives could come to, or any number over {@code most} if there are more. */
    static long count(List<List<Buff>> requires, int most) {
        long count = 1;
        for (int i = 0; i < requires.size() && count <= most; i++) {
            count *= requires.get(i).size();
        }
        return count;
    }

    /**
     * Each choice of one buff from every list, in the order that makes the first held of each list count. A choice that
     * holds all of an earlier one could never be reached, and is left out.
     */
    static List<List<Buff>> choices(List<List<Buff>> requires) {
        List<List<Buff>> choices = new ArrayList<>();
        List<BitSet> earlier = new ArrayList<>();
        long count = count(requires, Integer.MAX_VALUE);
        for (long number = 0; number < count; number++) {
            List<Buff> choice = new ArrayList<>();
            BitSet lacked = new BitSet();
            lacked.set(0, TableValidator.MAX_BUFFS);
            long span = count;
            for (List<Buff> alternatives : requires) {
                span /= alternatives.size();
                Buff chosen = alternatives.get((int) (number / span % alternatives.size()));
                if (lacked.get(chosen.index())) {
                    choice.add(chosen);
                    lacked.clear(chosen.index());
                }
            }
            if (earlier.stream().allMatch(lacked::intersects)) {
                choices.add(choice);
                lacked.flip(0, TableValidator.MAX_BUFFS);
                earlier.add(lacked);
            }
        }
        return choices;
    }

    static List<Buff> states(List<Buff> buffs) {
        return buffs.stream().filter(buff -> buff.type() == Buff.Type.STATE).toList();
    }

    /** The other order of a recipe with one required state. If that was kept, it is offered again, to the same end. */
    static Recipe swapped(Recipe recipe) {
        Buff held = states(recipe.requires()).get(0);
        Buff offered = recipe.incoming();
        UnaryOperator<List<Buff>> swap = buffs -> buffs.stream()
                .map(buff -> buff.equals(held) ? offered : buff.equals(offered) ? held : buff)
                .toList();
        return new Recipe(
                recipe.name(),
                held,
                recipe.priority(),
                swap.apply(recipe.requires()),
                swap.apply(recipe.unless()),
                recipe.keeps().stream().filter(kept -> !kept.equals(held)).toList(),
                Stream.concat(recipe.keeps().stream().filter(held::equals), recipe.produces().stream())
                        .toList(),
                recipe.place(),
                recipe.layer(),
                true);
    }
}
