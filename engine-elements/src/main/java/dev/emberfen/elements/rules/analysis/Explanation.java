package dev.emberfen.elements.rules.analysis;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.resolver.Resolver;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describes a {@link Trial} as text for a designer, step by step. */
public final class Explanation {
    private Explanation() {}

    /** Each step: what was offered, why each recipe did or did not fire, and what came of it. Details are indented. */
    public static List<String> lines(RuleTable table, Trial trial) {
        List<String> lines = new ArrayList<>();
        for (Trial.Step step : trial.steps()) {
            String origin = step.from() == null ? "" : ", from \"" + step.from() + "\",";
            lines.add("offer " + step.buff() + origin + " to " + describeHolder(step.holding()));
            for (Recipe recipe : table.recipesFor(step.buff())) {
                lines.add("  \"" + recipe + "\" (line " + recipe.place().line() + ") " + verdict(step, recipe));
            }
            if (step.recipe() == null) {
                String none =
                        table.recipesFor(step.buff()).isEmpty() ? "  it has no recipes, so " : "  none matches, so ";
                lines.add(none + taken(step));
            }
        }
        return lines;
    }

    /** Why one of the recipes for a step's buff did or did not fire, such as {@code does not fire: it needs wet}. */
    public static String verdict(Trial.Step step, Recipe recipe) {
        if (recipe.equals(step.recipe())) {
            return step.result() == Trial.Result.RAN_AWAY
                    ? "matches, but " + Resolver.MAX_FIRINGS
                            + " recipes have fired already: a runaway, so the rest is dropped"
                    : "FIRES: it uses up "
                            + joined(Stream.concat(Stream.of(step.buff()), step.usedUp().stream())
                                    .toList())
                            + (recipe.keeps().isEmpty() ? "" : ", keeps " + joined(recipe.keeps()))
                            + " and produces " + joined(recipe.produces());
        }
        List<String> reasons = new ArrayList<>();
        if (!step.missing(recipe).isEmpty()) {
            reasons.add("it needs " + joined(step.missing(recipe)));
        }
        if (!step.forbidden(recipe).isEmpty()) {
            reasons.add(joined(step.forbidden(recipe)) + " is held, which its \"unless\" forbids");
        }
        return "does not fire: "
                + (reasons.isEmpty()
                        ? "it would match, but \"" + step.recipe() + "\" comes first"
                        : String.join(", and ", reasons));
    }

    private static String taken(Trial.Step step) {
        if (step.result() != Trial.Result.STACKED) {
            return step.buff() + (step.result() == Trial.Result.HELD ? " is now held" : " happens");
        }
        return step.buff() + ", held already, "
                + switch (step.buff().stacking()) {
                    case REFRESH -> "starts its time afresh";
                    case EXTEND -> "has its time added on";
                    case KEEP -> "stays as it is";
                };
    }

    /** Names as a cell has them, such as {@code wet+poisoned}, or {@code nothing}. */
    public static String joined(List<Buff> buffs) {
        return buffs.isEmpty() ? "nothing" : buffs.stream().map(Buff::name).collect(Collectors.joining("+"));
    }

    static String describeHolder(List<Buff> held) {
        return "a thing that holds " + joined(held);
    }
}
