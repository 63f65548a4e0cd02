package dev.emberfen.elements.rules;

import dev.emberfen.elements.core.Place;
import java.util.List;

/**
 * A rule for what happens when a buff is offered to a thing that holds certain others. A row of {@code recipes.csv}
 * is one recipe, or several of the same name: a form for each alternative under {@code requires}, and for each order.
 *
 * @param layer how many tables lie beneath its own; at equal priority the highest layer is tried first
 * @param swapped whether this is the other order of a row that fires both ways
 */
public record Recipe(
        String name,
        Buff incoming,
        int priority,
        List<Buff> requires,
        List<Buff> unless,
        List<Buff> keeps,
        List<Buff> produces,
        Place place,
        int layer,
        boolean swapped) {
    /** A recipe as its row has it, in a table that inherits nothing. */
    public Recipe(
            String name,
            Buff incoming,
            int priority,
            List<Buff> requires,
            List<Buff> unless,
            List<Buff> keeps,
            List<Buff> produces,
            Place place) {
        this(name, incoming, priority, requires, unless, keeps, produces, place, 0, false);
    }

    public Recipe {
        requires = List.copyOf(requires);
        unless = List.copyOf(unless);
        keeps = List.copyOf(keeps);
        produces = List.copyOf(produces);
    }

    /** Whether firing takes this required buff from the thing. */
    public boolean usesUp(Buff required) {
        return required.type() == Buff.Type.STATE && !keeps.contains(required);
    }

    @Override
    public int hashCode() {
        int hash = name.hashCode() + incoming.index();
        for (int i = 0; i < requires.size(); i++) {
            hash = hash * 257 + requires.get(i).index();
        }
        return hash;
    }

    @Override
    public String toString() {
        return name;
    }
}
