package dev.emberfen.elements.rules.analysis;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.Resolver;
import dev.emberfen.elements.rules.RuleTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the offers that run away, and the states whose {@code then} goes round in a circle. */
final class Loops {
    private static final int MOST_NAMED = 8;

    private record Example(Buff offered, List<Buff> has, List<Recipe> circle, boolean repeats) {}

    private final RuleTable table;
    private final Ceilings ceilings;
    private final Map<Recipe, Example> byBlame = new TreeMap<>(
            Comparator.comparingInt((Recipe recipe) -> recipe.place().line()).thenComparing(Recipe::name));

    Loops(RuleTable table, List<Recipe> live) {
        this.table = table;
        ceilings = new Ceilings(table, live);
    }

    /** Reports each loop once, with its smallest example. Returns the offers that could not be searched to the end. */
    List<Buff> findRunaways(Work work, Findings findings) {
        List<Buff> unfinished =
                work.share(table.buffs().stream().filter(ceilings::couldRunAway).toList(), this::search);
        byBlame.forEach((recipe, example) -> findings.add(Diagnostic.error("loop", recipe.place(), describe(example))));
        return unfinished;
    }

    private void search(Buff offered, Work work) {
        Explorer explorer = new Explorer(table.buffs().size(), work);
        Resolver resolver = new Resolver(table);
        int[] numbers = IntStream.range(0, table.buffs().size()).toArray();
        explorer.forEachWay(() -> {
            Stranger thing = new Stranger(explorer, numbers, self -> {
                work.spend(self.fired.size() + self.taken().size());
                return ceilings.couldRunAway(offered, self);
            });
            if (!resolver.offer(offered, thing)) {
                work.spend(Resolver.MAX_FIRINGS * Resolver.MAX_FIRINGS);
                note(
                        offered,
                        Arrays.stream(explorer.smallestHolding())
                                .mapToObj(table.buffs()::get)
                                .toList(),
                        thing.fired);
            }
        });
    }

    /** The blame goes to the first row among the recipes that fire again and again, or else to the start of the chain. */
    private void note(Buff offered, List<Buff> has, List<Recipe> fired) {
        List<Recipe> circle = fired.stream()
                .distinct()
                .filter(recipe -> fired.indexOf(recipe) != fired.lastIndexOf(recipe))
                .toList();
        Recipe blamed = circle.stream()
                .min(Comparator.comparingInt(recipe -> recipe.place().line()))
                .orElse(fired.get(0));
        Example example = new Example(offered, has, circle.isEmpty() ? List.copyOf(fired) : circle, !circle.isEmpty());
        Comparator<Example> simplest = Comparator.comparingInt(
                        (Example each) -> each.has().size())
                .thenComparing(each -> !each.offered().equals(blamed.incoming()));
        byBlame.merge(blamed, example, (kept, other) -> simplest.compare(kept, other) <= 0 ? kept : other);
    }

    private static String describe(Example example) {
        String names = example.circle().stream()
                        .limit(MOST_NAMED)
                        .map(recipe -> "\"" + recipe + "\"")
                        .collect(Collectors.joining(", "))
                + (example.circle().size() > MOST_NAMED ? " and more" : "");
        String how = example.repeats()
                ? names + (example.circle().size() == 1 ? " fires" : " fire") + " again and again"
                : "more than " + Resolver.MAX_FIRINGS + " recipes fire in a row: " + names;
        return "column \"produces\": offering " + example.offered() + " to " + Explanation.holder(example.has())
                + " runs away: " + how;
    }

    /** Each circle is reported at its first row. */
    void findCircles(Findings findings) {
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
