package dev.emberfen.game.content;

import dev.emberfen.elements.core.Place;
import java.util.List;

/** A named plan: a solution, an alternative or a trap. It has at least one line. */
public record Script(String name, List<Line> lines) {
    /** A step, as it was written and where. */
    public record Line(Step step, String text, Place place) {}

    public Line last() {
        return lines.get(lines.size() - 1);
    }
}
