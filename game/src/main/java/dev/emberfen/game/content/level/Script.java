package dev.emberfen.game.content.level;

import dev.emberfen.elements.core.Place;
import java.util.List;

/** A named plan: a solution, an alternative or a trap. It has at least one line. */
public record Script(String name, List<Line> lines) {
    /** A step, as it was written and where. */
    public record Line(Step step, String text, Place place) {}

    public Line last() {
        return lines.get(lines.size() - 1);
    }

    /** How much is done to things: each tile of a push counts, and walking and waiting do not. */
    public static int deeds(List<Line> lines) {
        return lines.stream()
                .mapToInt(line ->
                        line.step() instanceof Step.Push push ? push.tiles() : line.step() instanceof Step.Use ? 1 : 0)
                .sum();
    }
}
