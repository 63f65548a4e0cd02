package dev.emberfen.game.proof;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Names;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.analysis.Explanation;
import dev.emberfen.elements.rules.analysis.Trial;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A table's buffs and trials in a line each, for saying what a change did. */
public final class Outcomes {
    private Outcomes() {}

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

    public static String summary(Trial trial) {
        String fired = trial.fired().stream().map(Recipe::name).distinct().collect(Collectors.joining(", "));
        return (trial.ranAway() ? "a runaway" : Explanation.joined(trial.outcome())) + " ("
                + (fired.isEmpty() ? "no recipe" : fired) + ")";
    }
}
