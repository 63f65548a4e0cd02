package dev.emberfen.elements.rules.analysis;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.Assumptions.Condition;
import dev.emberfen.elements.rules.resolver.Resolver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Computes a {@link TableDiff}, by making each offer under both tables to a thing that starts with the same buffs. */
final class TableComparison {
    /** Beyond this many, a list of examples is too long to read. */
    private static final int MAX_EXAMPLES_PER_OFFER = 200;

    /** What an offer did to the states and which instants happened, by the explorer's numbers. */
    private record Effect(BitSet changed, BitSet held, List<Integer> happened, boolean ranAway) {}

    private final RuleTable before;
    private final RuleTable after;
    private final List<String> names;
    private final int[] numbersBefore;
    private final int[] numbersAfter;
    private final Map<String, Map<List<?>, int[]>> found = new LinkedHashMap<>();

    TableComparison(RuleTable before, RuleTable after) {
        this.before = before;
        this.after = after;
        names = Stream.concat(
                        after.names().stream(),
                        before.names().stream().filter(name -> after.find(name).isEmpty()))
                .toList();
        List<String> keys = names.stream().map(Names::key).toList();
        numbersBefore = before.names().stream()
                .mapToInt(name -> keys.indexOf(Names.key(name)))
                .toArray();
        numbersAfter = IntStream.range(0, after.buffs().size()).toArray();
    }

    TableDiff run(WorkBudget work) {
        List<TableDiff.BuffChange> buffs = names.stream()
                .filter(name -> !before.find(name)
                        .map(TableComparison::definition)
                        .equals(after.find(name).map(TableComparison::definition)))
                .map(name -> new TableDiff.BuffChange(
                        name, before.find(name).orElse(null), after.find(name).orElse(null)))
                .toList();
        Set<String> touched = affectedBuffs();
        List<String> offered = names.stream()
                .filter(name ->
                        (isOfferable(before, name) || isOfferable(after, name)) && touched.contains(Names.key(name)))
                .toList();
        List<String> unfinished = work.runEach(offered, this::compare);
        List<TableDiff.OfferChange> offers = new ArrayList<>();
        found.forEach((name, examples) -> examples.values().stream()
                .sorted(Comparator.<int[]>comparingInt(has -> has.length).thenComparing(Arrays::compare))
                .map(has -> Arrays.stream(has).mapToObj(names::get).toList())
                .distinct()
                .forEach(has -> offers.add(
                        new TableDiff.OfferChange(has, name, trial(before, has, name), trial(after, has, name)))));
        return new TableDiff(buffs, List.copyOf(offers), List.copyOf(unfinished));
    }

    private static List<Object> definition(Buff buff) {
        return List.of(
                buff.type(), buff.beats(), buff.stacking(), Names.key(Objects.requireNonNullElse(buff.then(), "")));
    }

    private static boolean isOfferable(RuleTable table, String name) {
        return table.find(name).filter(buff -> buff.type() != Buff.Type.TRAIT).isPresent();
    }

    /** The buffs whose recipes differ, and those that can lead to them. Offers of any other go alike in both tables. */
    private Set<String> affectedBuffs() {
        Set<String> touched = names.stream()
                .filter(name -> !before.find(name)
                        .map(buff -> offerRules(before, buff))
                        .equals(after.find(name).map(buff -> offerRules(after, buff))))
                .map(Names::key)
                .collect(Collectors.toCollection(HashSet::new));
        for (boolean grew = true; grew; ) {
            grew = false;
            for (Recipe recipe : after.recipes()) {
                if (recipe.produces().stream().anyMatch(product -> touched.contains(Names.key(product.name())))) {
                    grew |= touched.add(Names.key(recipe.incoming().name()));
                }
            }
        }
        return touched;
    }

    private static List<Object> offerRules(RuleTable table, Buff offered) {
        Function<Stream<Buff>, List<String>> keys =
                buffs -> buffs.map(buff -> Names.key(buff.name())).toList();
        return List.of(
                offered.type(),
                table.recipesFor(offered).stream()
                        .map(recipe -> List.of(
                                Set.copyOf(keys.apply(recipe.requires().stream())),
                                Set.copyOf(keys.apply(recipe.requires().stream().filter(recipe::usesUp))),
                                Set.copyOf(keys.apply(recipe.unless().stream())),
                                keys.apply(recipe.produces().stream())))
                        .toList());
    }

    private void compare(String name, WorkBudget work) {
        Map<List<?>, int[]> examples = found.computeIfAbsent(name, key -> new HashMap<>());
        BranchExplorer explorer = new BranchExplorer(names.size(), work);
        explorer.forEachBranch(() -> change(name, explorer).ifPresent(branch -> {
            examples.merge(
                    branch, explorer.smallestHeldSet(), (kept, other) -> kept.length <= other.length ? kept : other);
            if (examples.size() > MAX_EXAMPLES_PER_OFFER) {
                throw new WorkBudget.Exhausted();
            }
        }));
    }

    /**
     * A key that identifies this branch's change, if it has one. Every branch has if only one table can make the offer.
     */
    private Optional<List<?>> change(String name, BranchExplorer explorer) {
        SymbolicHolder old = new SymbolicHolder(explorer, numbersBefore, self -> true);
        SymbolicHolder now = new SymbolicHolder(explorer, numbersAfter, self -> true);
        if (!isOfferable(before, name)) {
            return Optional.of(List.of(effect(after, numbersAfter, name, now), now.fired));
        }
        Effect was = effect(before, numbersBefore, name, old);
        if (!isOfferable(after, name)) {
            return Optional.of(List.of(was, old.fired));
        }
        Effect is = effect(after, numbersAfter, name, now);
        return differ(was, is, explorer) ? Optional.of(List.of(was, is)) : Optional.empty();
    }

    private static Effect effect(RuleTable table, int[] numbers, String name, SymbolicHolder thing) {
        boolean ended = new Resolver(table).offer(table.buff(name), thing);
        return new Effect(
                thing.changed,
                thing.held,
                thing.happened.stream()
                        .map(buff -> numbers[buff.index()])
                        .sorted()
                        .toList(),
                !ended);
    }

    /** A state that only one table changes ends up different only if the thing did not start out that branch. */
    private static boolean differ(Effect old, Effect now, BranchExplorer explorer) {
        if (old.ranAway() != now.ranAway() || !old.happened().equals(now.happened())) {
            return true;
        }
        return IntStream.concat(old.changed().stream(), now.changed().stream()).anyMatch(state -> {
            if (old.changed().get(state) && now.changed().get(state)) {
                return old.held().get(state) != now.held().get(state);
            }
            boolean heldAtEnd = old.held().get(state) || now.held().get(state);
            return explorer.meets(() -> new Condition(new int[] {state}, new int[0])) != heldAtEnd;
        });
    }

    private static Trial trial(RuleTable table, List<String> has, String add) {
        List<Buff> held = has.stream()
                .flatMap(name -> table.find(name).stream())
                .filter(buff -> buff.type() != Buff.Type.INSTANT)
                .toList();
        return Trial.of(table, held, isOfferable(table, add) ? List.of(table.buff(add)) : List.of());
    }
}
