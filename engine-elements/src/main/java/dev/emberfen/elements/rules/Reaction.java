package dev.emberfen.elements.rules;

import dev.emberfen.elements.core.Place;
import java.util.List;

/** One row of {@code reactions.csv}: a designer's test of the table. */
public record Reaction(String name, List<Buff> has, List<Buff> add, List<Buff> expect, Place place) {
    public Reaction {
        has = List.copyOf(has);
        add = List.copyOf(add);
        expect = List.copyOf(expect);
    }
}
