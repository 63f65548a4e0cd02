package dev.emberfen.elements.rules.analysis;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.resolver.Resolver;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds logic errors in a table: ties, loops, recipes that can never fire, and reactions that work in one order only.
 * It is exact over every set of held buffs, and each finding has a smallest example.
 */
public final class TableCheck {
    private static final int MAX_NAMED = 4;

    private final RuleTable table;
    private final Findings findings = new Findings();

    private TableCheck(RuleTable table) {
        this.table = table;
    }

    /**
     * The findings: {@code tie} and {@code loop} are errors, {@code shadowed} and {@code one-sided} warnings. A table
     * that is too tangled to search within a few seconds' work gets the error {@code work-limit}, and does not pass.
     */
    public static List<Diagnostic> of(RuleTable table) {
        return of(table, WorkBudget.DEFAULT_STEPS);
    }

    static List<Diagnostic> of(RuleTable table, long steps) {
        TableCheck check = new TableCheck(table);
        List<Buff> offerable = table.buffs().stream()
                .filter(buff -> !table.recipesFor(buff).isEmpty())
                .toList();
        offerable.forEach(check::findTies);
        Set<Recipe> shadowed = new HashSet<>();
        WorkBudget work = new WorkBudget(steps);
        check.reportUnfinished(
                work.runEach(offerable, (buff, share) -> shadowed.addAll(check.findShadowed(buff, share))),
                "a recipe is shadowed");
        LoopFinder loops = new LoopFinder(
                table,
                table.recipes().stream()
                        .filter(recipe -> !shadowed.contains(recipe))
                        .toList());
        check.reportUnfinished(loops.findRunaways(work, check.findings), "it can run away");
        loops.findThenCycles(check.findings);
        check.findOneSided(offerable);
        return check.findings.all();
    }

    private void reportUnfinished(List<Buff> unfinished, String question) {
        if (!unfinished.isEmpty()) {
            findings.add(Diagnostic.error(
                    "work-limit",
                    table.recipesFor(unfinished.get(0)).get(0).place(),
                    "column \"incoming\": the check reached its work limit, and cannot tell for " + named(unfinished)
                            + " whether " + question
                            + "; shorten the chains of products, or test fewer buffs in them"));
        }
    }

    private void findTies(Buff offered) {
        List<Recipe> recipes = table.recipesFor(offered);
        List<BitSet> requires =
                recipes.stream().map(recipe -> bits(recipe.requires())).toList();
        List<BitSet> unless =
                recipes.stream().map(recipe -> bits(recipe.unless())).toList();
        for (int later = 1; later < recipes.size(); later++) {
            Recipe recipe = recipes.get(later);
            List<Recipe> tied = new ArrayList<>();
            for (int i = later - 1; i >= 0 && recipes.get(i).priority() == recipe.priority(); i--) {
                if (!requires.get(i).intersects(unless.get(i))
                        && !requires.get(i).intersects(unless.get(later))
                        && !requires.get(later).intersects(unless.get(i))
                        && !requires.get(later).intersects(unless.get(later))) {
                    tied.add(recipes.get(i));
                }
            }
            Collections.reverse(tied);
            if (!tied.isEmpty()) {
                reportTie(recipe, tied);
            }
        }
    }

    private void reportTie(Recipe recipe, List<Recipe> tied) {
        Recipe closest = Collections.min(
                tied,
                Comparator.comparingLong(each -> each.requires().stream()
                        .filter(buff -> !recipe.requires().contains(buff))
                        .count()));
        tied.remove(closest);
        List<Buff> both = inOrder(Stream.concat(recipe.requires().stream(), closest.requires().stream()));
        findings.add(Diagnostic.error(
                "tie",
                recipe.place(),
                "column \"priority\": \"" + recipe + "\" and \"" + closest + "\" (line "
                        + closest.place().line() + ") both have priority "
                        + recipe.priority() + ", and both match an offer of " + recipe.incoming() + " to "
                        + Explanation.describeHolder(both)
                        + (tied.isEmpty() ? "" : "; it also ties with " + named(tied))));
    }

    /**
     * Only first firings are explored: a recipe that fires later in a chain would fire first on a thing in that state.
     */
    private List<Recipe> findShadowed(Buff offered, WorkBudget work) {
        Set<Recipe> shadowed = new LinkedHashSet<>(table.recipesFor(offered));
        BranchExplorer explorer = new BranchExplorer(table.buffs().size(), work);
        Resolver resolver = new Resolver(table);
        int[] numbers = IntStream.range(0, table.buffs().size()).toArray();
        explorer.forEachBranch(() -> {
            SymbolicHolder thing = new SymbolicHolder(explorer, numbers, self -> false);
            resolver.offer(offered, thing);
            thing.fired.forEach(shadowed::remove);
        });
        shadowed.forEach(
                recipe -> findings.add(Diagnostic.warning("shadowed", recipe.place(), shadowedMessage(recipe))));
        return List.copyOf(shadowed);
    }

    private String shadowedMessage(Recipe recipe) {
        List<Buff> both =
                recipe.requires().stream().filter(recipe.unless()::contains).toList();
        if (!both.isEmpty()) {
            return "column \"unless\": \"" + recipe + "\" can never fire, because it both requires and forbids "
                    + Explanation.joined(both);
        }
        List<Buff> has = inOrder(recipe.requires().stream());
        Recipe winner = Trial.of(table, has, List.of(recipe.incoming())).fired().get(0);
        return "column \"priority\": \"" + recipe
                + "\" can never fire, because an earlier recipe always does: offering " + recipe.incoming() + " to "
                + Explanation.describeHolder(has) + " fires \"" + winner + "\" (line "
                + winner.place().line() + ")";
    }

    private void findOneSided(List<Buff> offerable) {
        List<Buff> consumed = inOrder(table.recipes().stream()
                .flatMap(recipe -> recipe.requires().stream().filter(recipe::usesUp)));
        for (Buff first : offerable) {
            for (Buff second : first.type() == Buff.Type.STATE ? consumed : List.<Buff>of()) {
                if (!first.equals(second)) {
                    checkBothOrders(first, second);
                }
            }
        }
    }

    private void checkBothOrders(Buff first, Buff second) {
        for (Trial.Step step : Trial.of(table, List.of(second), List.of(first)).steps()) {
            if (step.usedUp().contains(second)) {
                Trial reverse = Trial.of(table, List.of(first), List.of(second));
                if (reverse.fired().stream()
                        .noneMatch(recipe -> recipe.requires().contains(first))) {
                    Recipe recipe = requireNonNull(step.recipe());
                    findings.add(Diagnostic.warning(
                            "one-sided",
                            recipe.place(),
                            "column \"requires\": offering " + first + " to "
                                    + Explanation.describeHolder(List.of(second))
                                    + " uses that up (\"" + recipe
                                    + "\"), but offering " + second + " to "
                                    + Explanation.describeHolder(List.of(first))
                                    + " fires no recipe that requires " + first + ", and gives "
                                    + Explanation.joined(reverse.outcome())));
                }
                return;
            }
        }
    }

    private static BitSet bits(List<Buff> buffs) {
        BitSet bits = new BitSet();
        buffs.forEach(buff -> bits.set(buff.index()));
        return bits;
    }

    private static List<Buff> inOrder(Stream<Buff> buffs) {
        return buffs.distinct().sorted(Comparator.comparingInt(Buff::index)).toList();
    }

    private static String named(List<?> all) {
        return all.stream().limit(MAX_NAMED).map(each -> "\"" + each + "\"").collect(Collectors.joining(", "))
                + (all.size() > MAX_NAMED ? " and " + (all.size() - MAX_NAMED) + " more" : "");
    }
}
