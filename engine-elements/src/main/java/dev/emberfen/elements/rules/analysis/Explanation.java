package dev.emberfen.elements.rules.analysis;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.resolver.Resolver;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describes a {@link Trial} as text for a designer, step by step. */
public final class Explanation {
    private static final int MAX_UNFOLDED = 5;
    private static final int SHOWN_WHEN_FOLDED = 3;
    private static final int MAX_NAMED = 4;

    /** How much is said of the recipes that did not fire. */
    public enum Misses {
        /** Each has a line. */
        ALL,
        /** Of a long list, only those that came nearest have a line. */
        FOLDED,
        /** They are left out. */
        NONE
    }

    /**
     * How one row fared at a step.
     *
     * @param recipe the form of the row that matched, or else came nearest
     * @param why as {@link #verdict} gives it, for all the row's forms
     */
    public record RowVerdict(Recipe recipe, String why) {}

    private Explanation() {}

    /** Each step: what was offered, what fired, why each other recipe did not, and what came of it. Details are indented. */
    public static List<String> lines(RuleTable table, Trial trial) {
        return lines(table, trial, Misses.ALL);
    }

    /** As {@link #lines(RuleTable, Trial)}, with more or less about what did not fire. */
    public static List<String> lines(RuleTable table, Trial trial, Misses misses) {
        return trial.steps().stream()
                .flatMap(step -> lines(table, step, misses).stream())
                .toList();
    }

    static List<String> lines(RuleTable table, Trial.Step step, Misses misses) {
        if (!step.isOffer()) {
            String after = "after "
                    + BigDecimal.valueOf(step.seconds()).stripTrailingZeros().toPlainString() + " s, ";
            return List.of(after
                    + (step.result() == Trial.Result.RAN_OUT
                            ? step.buff() + " runs out"
                            : "the wait is given up: states go on handing over, in more than "
                                    + TrialHolder.MAX_STEPS_IN_WAIT + " steps"));
        }
        String origin = step.from() == null ? "" : ", from \"" + step.from() + "\",";
        List<String> lines =
                new ArrayList<>(List.of("offer " + step.buff() + origin + " to " + describeHolder(step.holding())));
        if (step.recipe() != null) {
            lines.add(line(table, new RowVerdict(step.recipe(), verdict(step, step.recipe()))));
        }
        if (misses != Misses.NONE) {
            addMisses(table, step, misses, lines);
        }
        if (step.recipe() == null) {
            String none = table.recipesFor(step.buff()).isEmpty() ? "  it has no recipes, so " : "  none matches, so ";
            lines.add(none + taken(step));
        }
        return lines;
    }

    private static void addMisses(RuleTable table, Trial.Step step, Misses misses, List<String> lines) {
        List<RowVerdict> others = verdicts(table, step).stream()
                .filter(row -> !row.recipe().equals(step.recipe()))
                .toList();
        if (misses == Misses.ALL || others.size() <= MAX_UNFOLDED) {
            others.forEach(row -> lines.add(line(table, row)));
            return;
        }
        List<RowVerdict> nearest = others.stream()
                .sorted(Comparator.comparing(RowVerdict::recipe, nearestFirst(step)))
                .limit(SHOWN_WHEN_FOLDED)
                .toList();
        others.stream().filter(nearest::contains).forEach(row -> lines.add(line(table, row)));
        List<Recipe> rest = others.stream()
                .filter(row -> !nearest.contains(row))
                .map(RowVerdict::recipe)
                .toList();
        lines.add("  " + rest.size() + " others do not fire: " + named(rest));
    }

    private static Comparator<Recipe> nearestFirst(Trial.Step step) {
        return Comparator.comparingInt((Recipe recipe) -> step.missing(recipe).size())
                .thenComparingInt(recipe -> -recipe.requires().size());
    }

    private static String line(RuleTable table, RowVerdict row) {
        return "  \"" + row.recipe() + "\" (" + table.cite(row.recipe()) + ") " + row.why();
    }

    /** How each row for a step's buff fared, in the order in which they are tried. */
    public static List<RowVerdict> verdicts(RuleTable table, Trial.Step step) {
        Map<String, List<Recipe>> rows = new LinkedHashMap<>();
        for (Recipe recipe : step.isOffer() ? table.recipesFor(step.buff()) : List.<Recipe>of()) {
            rows.computeIfAbsent(recipe.name(), name -> new ArrayList<>()).add(recipe);
        }
        return rows.values().stream().map(forms -> verdictOfRow(step, forms)).toList();
    }

    private static RowVerdict verdictOfRow(Trial.Step step, List<Recipe> forms) {
        Recipe nearest = Collections.min(
                forms, Comparator.comparingInt(form -> step.missing(form).size()));
        int lacking = step.missing(nearest).size();
        if (lacking == 0 || forms.size() == 1) {
            return new RowVerdict(nearest, verdict(step, nearest));
        }
        List<String> needs = forms.stream()
                .map(step::missing)
                .filter(missing -> missing.size() == lacking)
                .map(Explanation::joined)
                .distinct()
                .toList();
        String either = needs.stream().limit(MAX_NAMED).collect(Collectors.joining(" or "));
        return new RowVerdict(nearest, miss(step, nearest, either + (needs.size() > MAX_NAMED ? " or the like" : "")));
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
        return miss(step, recipe, joined(step.missing(recipe)));
    }

    private static String miss(Trial.Step step, Recipe recipe, String needs) {
        List<String> reasons = new ArrayList<>();
        if (!step.missing(recipe).isEmpty()) {
            reasons.add("it needs " + needs);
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

    /** The first few names in quotes, and how many more there are. */
    static String named(List<?> all) {
        return all.stream().limit(MAX_NAMED).map(each -> "\"" + each + "\"").collect(Collectors.joining(", "))
                + (all.size() > MAX_NAMED ? " and " + (all.size() - MAX_NAMED) + " more" : "");
    }

    static String describeHolder(List<Buff> held) {
        return "a thing that holds " + joined(held);
    }
}
