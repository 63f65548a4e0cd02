package dev.emberfen.elements.rules.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.RandomTables;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

/** Checks the table analyses against trying every offer on every set of held buffs. */
class BruteForceTest {
    private static final Pattern EXAMPLE =
            Pattern.compile("(?:offering|offer of) (\\w+) to a thing that holds ([\\w+]+)");

    /** Half of the tables have alternatives, both orders and layers. */
    private static RuleTable table(long seed, int recipes) {
        return seed % 2 == 0
                ? RandomTables.of(seed, recipes)
                : WrittenRows.of(seed, recipes).table(seed);
    }

    private static List<List<Buff>> everySet(RuleTable table) {
        List<Buff> holdable = table.buffs().stream()
                .filter(buff -> buff.type() != Buff.Type.INSTANT && !buff.name().equals("charged"))
                .toList();
        return IntStream.range(0, 1 << holdable.size())
                .mapToObj(bits -> IntStream.range(0, holdable.size())
                        .filter(i -> (bits >> i & 1) == 1)
                        .mapToObj(holdable::get)
                        .toList())
                .toList();
    }

    private static List<Trial> everyTrial(RuleTable table) {
        return table.buffs().stream()
                .filter(buff -> buff.type() != Buff.Type.TRAIT)
                .flatMap(offer -> everySet(table).stream().map(has -> Trial.of(table, has, List.of(offer))))
                .toList();
    }

    private static boolean matches(Recipe recipe, List<Buff> has) {
        return has.containsAll(recipe.requires()) && Collections.disjoint(has, recipe.unless());
    }

    private static List<Diagnostic> found(RuleTable table, String code) {
        return TableCheck.of(table).stream()
                .filter(each -> each.code().equals(code) && each.place().file().equals("recipes"))
                .toList();
    }

    private static List<Place> places(RuleTable table, String code) {
        List<Place> places = found(table, code).stream().map(Diagnostic::place).toList();
        Statistics.label(code).collect(!places.isEmpty()).coverage(seen -> {
            seen.check(true).percentage(share -> share > 10);
            seen.check(false).percentage(share -> share > 10);
        });
        return places;
    }

    private static Trial example(RuleTable table, Diagnostic finding) {
        Matcher example = EXAMPLE.matcher(finding.message());
        assertThat(example.find()).isTrue();
        List<Buff> has = Stream.of(example.group(2).split("\\+"))
                .filter(name -> !name.equals("nothing"))
                .map(table::buff)
                .toList();
        return Trial.of(table, has, List.of(table.buff(example.group(1))));
    }

    @Property(tries = 150, seed = "10")
    void theFormsOfARowDoWhatItSays(@ForAll long seed, @ForAll @IntRange(min = 1, max = 10) int recipes) {
        WrittenRows rows = WrittenRows.of(seed, recipes);
        for (Trial trial : everyTrial(rows.table(seed))) {
            assertThat(new WrittenRows.Outcome(
                            trial.fired().stream().map(Recipe::name).toList(),
                            trial.outcome().stream().map(Buff::name).sorted().toList()))
                    .isEqualTo(rows.offer(
                            trial.steps().get(0).buff().name(),
                            trial.has().stream().map(Buff::name).toList()));
        }
    }

    @Property(tries = 300, seed = "11")
    void shadowed(@ForAll long seed, @ForAll @IntRange(min = 1, max = 16) int recipes) {
        RuleTable table = table(seed, recipes);
        Set<Recipe> fired = everyTrial(table).stream()
                .flatMap(trial -> trial.fired().stream())
                .collect(Collectors.toSet());
        assertThat(places(table, "shadowed"))
                .containsExactlyInAnyOrderElementsOf(table.recipes().stream()
                        .filter(recipe -> !fired.contains(recipe))
                        .map(Recipe::place)
                        .distinct()
                        .toList());
    }

    @Property(tries = 300, seed = "12")
    void ties(@ForAll long seed, @ForAll @IntRange(min = 1, max = 16) int recipes) {
        RuleTable table = table(seed, recipes);
        Map<Place, Integer> fewest = new HashMap<>();
        for (Recipe later : table.recipes()) {
            table.recipes().subList(0, table.recipes().indexOf(later)).stream()
                    .filter(earlier -> earlier.incoming().equals(later.incoming())
                            && earlier.priority() == later.priority()
                            && earlier.layer() == later.layer()
                            && !earlier.name().equals(later.name()))
                    .flatMap(earlier ->
                            everySet(table).stream().filter(has -> matches(earlier, has) && matches(later, has)))
                    .forEach(has -> fewest.merge(later.place(), has.size(), Math::min));
        }
        assertThat(places(table, "tie")).containsExactlyInAnyOrderElementsOf(fewest.keySet());
        found(table, "tie").forEach(tie -> assertThat(example(table, tie).has()).hasSize(fewest.get(tie.place())));
    }

    @Property(tries = 400, seed = "13")
    void loops(@ForAll long seed, @ForAll @IntRange(min = 1, max = 20) int recipes) {
        RuleTable table = table(seed, recipes);
        Map<Place, Integer> fewest = new HashMap<>();
        for (Trial trial : everyTrial(table).stream().filter(Trial::ranAway).toList()) {
            List<Recipe> fired = trial.fired();
            Recipe firstRepeated = table.recipes().stream()
                    .filter(recipe -> Collections.frequency(fired, recipe) > 1)
                    .max(Comparator.comparingInt(Recipe::layer)
                            .thenComparingInt(recipe -> -recipe.place().line()))
                    .orElseThrow();
            fewest.merge(firstRepeated.place(), trial.has().size(), Math::min);
        }
        assertThat(places(table, "loop")).containsExactlyInAnyOrderElementsOf(fewest.keySet());
        for (Diagnostic loop : found(table, "loop")) {
            assertThat(example(table, loop).ranAway()).isTrue();
            assertThat(example(table, loop).has()).hasSize(fewest.get(loop.place()));
        }
    }

    @Property(tries = 300, seed = "14")
    void oneSided(@ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int recipes) {
        RuleTable table = table(seed, recipes);
        List<Buff> states = table.buffs().stream()
                .filter(buff -> buff.type() == Buff.Type.STATE)
                .toList();
        List<Place> expected = new ArrayList<>();
        for (Buff a : states) {
            for (Buff b : states) {
                if (!a.equals(b)
                        && Trial.of(table, List.of(a), List.of(b)).fired().stream()
                                .noneMatch(recipe -> recipe.requires().contains(a))) {
                    Trial.of(table, List.of(b), List.of(a)).fired().stream()
                            .filter(recipe -> recipe.requires().contains(b)
                                    && !recipe.keeps().contains(b))
                            .findFirst()
                            .ifPresent(recipe -> expected.add(recipe.place()));
                }
            }
        }
        assertThat(places(table, "one-sided")).containsExactlyInAnyOrderElementsOf(expected);
    }

    @Property(tries = 300, seed = "15")
    void diff(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 12) int recipes,
            @ForAll @IntRange(max = 11) int dropped) {
        RuleTable before = table(seed, recipes);
        RuleTable after = table(seed, recipes + dropped % 2)
                .without(recipe -> recipe.name().equals("r" + dropped));
        Map<String, Integer> fewest = new HashMap<>();
        List<Trial> old = everyTrial(before);
        List<Trial> now = everyTrial(after);
        for (int i = 0; i < old.size(); i++) {
            if (differ(old.get(i), now.get(i))) {
                fewest.merge(
                        old.get(i).steps().get(0).buff().name(),
                        old.get(i).has().size(),
                        Math::min);
            }
        }
        TableDiff diff = TableDiff.of(before, after);
        assertThat(diff.offers()).allMatch(change -> differ(change.before(), change.after()));
        assertThat(diff.offers().stream()
                        .collect(Collectors.toMap(
                                TableDiff.OfferChange::add,
                                change -> change.has().size(),
                                Math::min)))
                .isEqualTo(fewest);
        assertThat(diff.buffs()).isEmpty();
    }

    private static boolean differ(Trial one, Trial other) {
        return one.ranAway() != other.ranAway() || !one.outcome().equals(other.outcome());
    }
}
