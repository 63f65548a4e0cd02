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
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds logic errors in a table: ties, loops, recipes that can never fire, and reactions that work in one order only.
 * It is exact over every set of held buffs, and each finding has a smallest example.
 */
public final class TableCheck {
    /** A later recipe that can match the same offer as an earlier one, on a thing that holds {@code both}. */
    private record Tie(Recipe later, Recipe earlier, List<Buff> both, String others) {}

    private final RuleTable table;
    private final Findings findings = new Findings();

    private TableCheck(RuleTable table) {
        this.table = table;
    }

    /**
     * The findings: {@code tie} and {@code loop} are errors, {@code shadowed} and {@code one-sided} warnings. A table
     * that is too tangled to search within a few seconds' work gets the error {@code work-limit}, and does not pass. A warning that its
     * row allows is left out.
     */
    public static List<Diagnostic> of(RuleTable table) {
        return of(table, WorkBudget.DEFAULT_STEPS);
    }

    static List<Diagnostic> of(RuleTable table, long steps) {
        TableCheck check = new TableCheck(table);
        List<Buff> offerable = table.buffs().stream()
                .filter(buff -> !table.recipesFor(buff).isEmpty())
                .toList();
        Map<String, Tie> ties = new LinkedHashMap<>();
        offerable.forEach(buff -> check.findTies(buff, ties));
        ties.values().forEach(check::reportTie);
        Set<Recipe> shadowed = new HashSet<>();
        WorkBudget work = new WorkBudget(steps);
        check.reportUnfinished(
                work.runEach(offerable, (buff, share) -> shadowed.addAll(check.findShadowed(buff, share))),
                "a recipe is shadowed");
        check.reportShadowed(shadowed);
        LoopFinder loops = new LoopFinder(
                table,
                table.recipes().stream()
                        .filter(recipe -> !shadowed.contains(recipe))
                        .toList());
        check.reportUnfinished(loops.findRunaways(work, check.findings), "it can run away");
        loops.findThenCycles(check.findings);
        check.findOneSided(offerable);
        return check.findings.all().stream()
                .filter(found -> !table.allows(found))
                .toList();
    }

    private void reportUnfinished(List<Buff> unfinished, String question) {
        if (!unfinished.isEmpty()) {
            findings.add(Diagnostic.error(
                    "work-limit",
                    table.recipesFor(unfinished.get(0)).get(0).place(),
                    "column \"incoming\": the check reached its work limit, and cannot tell for "
                            + Explanation.named(unfinished)
                            + " whether " + question
                            + "; shorten the chains of products, or test fewer buffs in them"));
        }
    }

    /** Keeps for each row its tie with the smallest example. */
    private void findTies(Buff offered, Map<String, Tie> ties) {
        List<Recipe> recipes = table.recipesFor(offered);
        List<BitSet> requires =
                recipes.stream().map(recipe -> bits(recipe.requires())).toList();
        List<BitSet> unless =
                recipes.stream().map(recipe -> bits(recipe.unless())).toList();
        for (int later = 1; later < recipes.size(); later++) {
            Recipe recipe = recipes.get(later);
            List<Recipe> tied = new ArrayList<>();
            int closest = -1;
            int fewest = Integer.MAX_VALUE;
            for (int i = later - 1;
                    i >= 0
                            && recipes.get(i).priority() == recipe.priority()
                            && recipes.get(i).layer() == recipe.layer();
                    i--) {
                if (!recipes.get(i).name().equals(recipe.name())
                        && !requires.get(i).intersects(unless.get(i))
                        && !requires.get(i).intersects(unless.get(later))
                        && !requires.get(later).intersects(unless.get(i))
                        && !requires.get(later).intersects(unless.get(later))) {
                    tied.add(recipes.get(i));
                    BitSet both = (BitSet) requires.get(i).clone();
                    both.or(requires.get(later));
                    if (both.cardinality() <= fewest) {
                        fewest = both.cardinality();
                        closest = i;
                    }
                }
            }
            Collections.reverse(tied);
            if (!tied.isEmpty()) {
                ties.merge(
                        recipe.name(),
                        tie(recipe, recipes.get(closest), tied),
                        (kept, other) -> kept.both().size() <= other.both().size() ? kept : other);
            }
        }
    }

    private static Tie tie(Recipe recipe, Recipe closest, List<Recipe> tied) {
        List<String> others = tied.stream()
                .map(Recipe::name)
                .distinct()
                .filter(name -> !name.equals(closest.name()))
                .toList();
        return new Tie(
                recipe,
                closest,
                inOrder(Stream.concat(recipe.requires().stream(), closest.requires().stream())),
                others.isEmpty() ? "" : "; it also ties with " + Explanation.named(others));
    }

    private void reportTie(Tie tie) {
        Recipe recipe = tie.later();
        findings.add(Diagnostic.error(
                "tie",
                recipe.place(),
                "column \"priority\": \"" + recipe + "\"" + (recipe.swapped() ? " (swapped)" : "") + " and \""
                        + tie.earlier() + "\" (" + table.cite(tie.earlier())
                        + ") both have priority " + recipe.priority() + ", and both match an offer of "
                        + recipe.incoming() + " to "
                        + Explanation.describeHolder(tie.both()) + tie.others()));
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

        return List.copyOf(shadowed);
    }

    /** One warning for a row, which names a form if others of the row can fire. */
    private void reportShadowed(Set<Recipe> shadowed) {
        Set<String> live = table.recipes().stream()
                .filter(recipe -> !shadowed.contains(recipe))
                .map(Recipe::name)
                .collect(Collectors.toSet());
        Set<String> reported = new HashSet<>();
        for (Recipe recipe : table.recipes()) {
            if (shadowed.contains(recipe) && reported.add(recipe.name())) {
                String form = !live.contains(recipe.name())
                        ? ""
                        : recipe.swapped() ? " swapped" : " with " + Explanation.joined(recipe.requires());
                findings.add(Diagnostic.warning(
                        "shadowed",
                        recipe.place(),
                        shadowedMessage(recipe, "\"" + recipe + "\" can never fire" + form)));
            }
        }
    }

    private String shadowedMessage(Recipe recipe, String never) {
        List<Buff> both =
                recipe.requires().stream().filter(recipe.unless()::contains).toList();
        if (!both.isEmpty()) {
            return "column \"unless\": " + never + ", because it both requires and forbids " + Explanation.joined(both);
        }
        List<Buff> has = inOrder(recipe.requires().stream());
        Recipe winner = Trial.of(table, has, List.of(recipe.incoming())).fired().get(0);
        return "column \"priority\": " + never + ", because an earlier recipe always does: offering "
                + recipe.incoming() + " to " + Explanation.describeHolder(has) + " fires \"" + winner + "\" ("
                + table.cite(winner) + ")";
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
                                    + Explanation.joined(reverse.outcome())
                                    + "; put yes in a column \"both-ways\", or one-sided in a column \"allow\""));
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
}
