package dev.emberfen.elements.rules;

import dev.emberfen.elements.core.Place;
import java.util.List;

/** A designer's test case for the recipes: one row of {@code reactions.csv}. */
public record Reaction(String name, List<Buff> has, List<Buff> add, List<Buff> expect, Place place) {
    public Reaction {
        has = List.copyOf(has);
        add = List.copyOf(add);
        expect = List.copyOf(expect);
    }
}
