package dev.emberfen.elements.rules.analysis;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.resolver.Resolver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds loops in a table: offers that fire too many recipes in a row, and cycles in the {@code then} column. */
final class LoopFinder {
    private static final int MAX_NAMED = 8;

    /** A pack's own rows come first, as they are the ones that it can mend. */
    private static final Comparator<Recipe> BLAME_ORDER = Comparator.comparingInt((Recipe recipe) -> -recipe.layer())
            .thenComparingInt(recipe -> recipe.place().line());

    private record Example(Buff offered, List<Buff> has, List<Recipe> cycle, boolean repeats) {}

    private final RuleTable table;
    private final FiringBounds bounds;
    private final Map<Recipe, Example> examplesByRecipe = new TreeMap<>(BLAME_ORDER.thenComparing(Recipe::name));

    LoopFinder(RuleTable table, List<Recipe> live) {
        this.table = table;
        bounds = new FiringBounds(table, live);
    }

    /** Reports each loop once, with its smallest example. Returns the offers that could not be searched to the end. */
    List<Buff> findRunaways(WorkBudget work, Findings findings) {
        List<Buff> unfinished =
                work.runEach(table.buffs().stream().filter(bounds::couldRunAway).toList(), this::search);
        examplesByRecipe.forEach(
                (recipe, example) -> findings.add(Diagnostic.error("loop", recipe.place(), describe(example))));
        return unfinished;
    }

    private void search(Buff offered, WorkBudget work) {
        BranchExplorer explorer = new BranchExplorer(table.buffs().size(), work);
        Resolver resolver = new Resolver(table);
        int[] numbers = IntStream.range(0, table.buffs().size()).toArray();
        explorer.forEachBranch(() -> {
            SymbolicHolder thing = new SymbolicHolder(explorer, numbers, self -> {
                work.spend(self.fired.size() + self.taken().size());
                return bounds.couldRunAway(offered, self);
            });
            if (!resolver.offer(offered, thing)) {
                work.spend(Resolver.MAX_FIRINGS * Resolver.MAX_FIRINGS);
                recordExample(
                        offered,
                        Arrays.stream(explorer.smallestHeldSet())
                                .mapToObj(table.buffs()::get)
                                .toList(),
                        thing.fired);
            }
        });
    }

    /** A loop is reported at the first row among the recipes that repeat, or else at the start of the chain. */
    private void recordExample(Buff offered, List<Buff> has, List<Recipe> fired) {
        List<Recipe> cycle = fired.stream()
                .distinct()
                .filter(recipe -> fired.indexOf(recipe) != fired.lastIndexOf(recipe))
                .toList();
        Recipe blamed = cycle.stream().min(BLAME_ORDER).orElse(fired.get(0));
        Example example = new Example(offered, has, cycle.isEmpty() ? List.copyOf(fired) : cycle, !cycle.isEmpty());
        Comparator<Example> simplest = Comparator.comparingInt(
                        (Example each) -> each.has().size())
                .thenComparing(each -> !each.offered().equals(blamed.incoming()));
        examplesByRecipe.merge(blamed, example, (kept, other) -> simplest.compare(kept, other) <= 0 ? kept : other);
    }

    private static String describe(Example example) {
        List<String> rows =
                example.cycle().stream().map(Recipe::name).distinct().toList();
        String names =
                rows.stream().limit(MAX_NAMED).map(name -> "\"" + name + "\"").collect(Collectors.joining(", "))
                        + (rows.size() > MAX_NAMED ? " and more" : "");
        String how = example.repeats()
                ? names + (rows.size() == 1 ? " fires" : " fire") + " again and again"
                : "more than " + Resolver.MAX_FIRINGS + " recipes fire in a row: " + names;
        return "column \"produces\": offering " + example.offered() + " to " + Explanation.describeHolder(example.has())
                + " runs away: " + how;
    }

    /** Reports each cycle of {@code then} once, at its first row. */
    void findThenCycles(Findings findings) {
        for (Buff start : table.buffs()) {
            List<Buff> path = new ArrayList<>(List.of(start));
            for (Buff at = start;
                    at.then() != null && path.size() <= table.buffs().size(); ) {
                at = table.buff(at.then());
                path.add(at);
                if (at.index() <= start.index()) {
                    break;
                }
            }
            if (path.size() > 1 && path.get(path.size() - 1).equals(start)) {
                String circle = path.stream().map(Buff::name).collect(Collectors.joining(", then "));
                findings.add(Diagnostic.error(
                        "loop", start.place(), "column \"then\": it goes round in a circle: " + circle));
            }
        }
    }
}
