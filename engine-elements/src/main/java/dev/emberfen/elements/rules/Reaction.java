package dev.emberfen.elements.rules;

import dev.emberfen.elements.core.Place;
import java.util.List;

/**
 * A designer's test case for the recipes: one row of {@code reactions.csv}.
 *
 * @param actions its {@code add} column: the offers and the waits, in order
 */
public record Reaction(
        String name, List<Buff> has, List<? extends TrialAction> actions, List<Buff> expect, Place place) {
    public Reaction {
        has = List.copyOf(has);
        actions = List.copyOf(actions);
        expect = List.copyOf(expect);
    }

    /** The buffs that it offers. */
    public List<Buff> add() {
        return actions.stream()
                .filter(Buff.class::isInstance)
                .map(Buff.class::cast)
                .toList();
    }
}
