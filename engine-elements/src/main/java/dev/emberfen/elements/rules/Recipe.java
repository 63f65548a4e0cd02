package dev.emberfen.elements.rules;

import dev.emberfen.elements.core.Place;
import java.util.List;

/**
 * A rule for what happens when a buff is offered to a thing that holds certain others: one row of {@code recipes.csv}.
 */
public record Recipe(
        String name,
        Buff incoming,
        int priority,
        List<Buff> requires,
        List<Buff> unless,
        List<Buff> keeps,
        List<Buff> produces,
        Place place) {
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
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
