package dev.emberfen.game.solver.verify;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.analysis.Explanation;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.game.content.pack.PackDefinitions;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Formats buffs, trials and definitions as short lines, for reporting what a change to the rules did. */
public final class ChangeSummaries {
    private ChangeSummaries() {}

    public static String definition(@Nullable Buff buff) {
        if (buff == null || buff.type() != Buff.Type.STATE) {
            return buff == null ? "not defined" : buff.type().withArticle();
        }
        String time = buff.beats() == Beats.FOREVER
                ? "until used up"
                : "for " + (double) buff.beats() / Beats.PER_SECOND + " s";
        return "a state " + time + ", stacking " + Names.key(buff.stacking().name())
                + (buff.then() == null ? "" : ", then " + buff.then());
    }

    /** A heading, and then a line for each value that changed. */
    public static List<String> lines(PackDefinitions.DefinitionChange change) {
        String heading = change.section().singular() + " " + change.name();
        if (change.added() || change.removed()) {
            String value = change.edits().stream()
                    .filter(edit -> edit.key().isEmpty())
                    .map(edit -> " (" + (change.added() ? edit.now() : edit.was()) + ")")
                    .collect(Collectors.joining());
            return List.of(heading + (change.added() ? " is added" : " is removed") + value);
        }
        return Stream.concat(
                        Stream.of(heading),
                        change.edits().stream()
                                .map(edit -> "  " + (edit.key().isEmpty() ? "" : edit.key() + ": ") + "was "
                                        + Objects.requireNonNullElse(edit.was(), "not given") + ", now "
                                        + Objects.requireNonNullElse(edit.now(), "not given")))
                .toList();
    }

    public static String summary(Trial trial) {
        if (trial.steps().isEmpty()) {
            return "cannot be offered";
        }
        String fired = trial.fired().stream().map(Recipe::name).distinct().collect(Collectors.joining(", "));
        return (trial.ranAway() ? "a runaway" : Explanation.joined(trial.outcome())) + " ("
                + (fired.isEmpty() ? "no recipe" : fired) + ")";
    }
}
