package dev.emberfen.game.content.level;

import dev.emberfen.elements.core.Place;
import java.util.List;

/** A named list of steps for the bot to play: a solution, an alternative or a trap. It has at least one line. */
public record Script(String name, List<ScriptLine> lines) {
    /** A step, as it was written and where. */
    public record ScriptLine(Step step, String text, Place place) {}

    public ScriptLine last() {
        return lines.get(lines.size() - 1);
    }

    /** How many of its steps are a push or a use of the hands or a skill. */
    public int deeds() {
        return (int) lines.stream()
                .filter(line -> line.step() instanceof Step.Push || line.step() instanceof Step.Use)
                .count();
    }

    public List<String> texts() {
        return lines.stream().map(ScriptLine::text).toList();
    }

    /** Counts the actions on things. Each tile of a push counts; walking and waiting do not. */
    public static int actionCount(List<ScriptLine> lines) {
        return lines.stream()
                .map(ScriptLine::step)
                .mapToInt(step -> switch (step.kind()) {
                    case PUSH -> ((Step.Push) step).tiles();
                    case USE -> 1;
                    case WALK, WAIT, WAIT_UNTIL_AT, WAIT_UNTIL_SIGNAL, WAIT_UNTIL_CALM -> 0;
                    case EXPECT_BLOCKED, EXPECT_GONE, EXPECT_LOST, EXPECT_DEFEAT -> 0;
                })
                .sum();
    }
}
