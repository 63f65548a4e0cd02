package dev.emberfen.elements.rules.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.TestTables;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks the order in which recipes fire, and how a dry run is explained. */
class TrialTest {
    private static List<Buff> buffs(RuleTable table, String... names) {
        return Arrays.stream(names).map(table::buff).toList();
    }

    @Test
    void theLowestPriorityFiresWhateverTheOrderOfRows() {
        RuleTable table = TestTables.of(
                "buff\na\nb\nc\n", "name,incoming,priority,requires,produces\nlate,a,9,,b\nearly,a,-2,,c\n");
        assertThat(Trial.of(table, List.of(), buffs(table, "a")).holds()).isEqualTo(buffs(table, "c"));
    }

    @Test
    void productsJoinTheEndOfTheQueue() {
        RuleTable table = TestTables.of(
                "buff,kind\na\nb\nc,instant\nd,instant\n",
                "name,incoming,priority,requires,produces\nsplit,a,1,,b+c\nturn,b,1,,d\n");
        assertThat(Trial.of(table, List.of(), buffs(table, "a")).happened()).isEqualTo(buffs(table, "c", "d"));
    }

    @Test
    void keptBuffsAreNotUsedUp() {
        Trial trial = Trial.of(
                TestTables.USUAL, buffs(TestTables.USUAL, "flammable", "singed"), buffs(TestTables.USUAL, "burning"));
        assertThat(trial.holds()).isEqualTo(buffs(TestTables.USUAL, "singed"));
        assertThat(trial.fired()).extracting(Recipe::name).containsExactly("spent");
    }

    @ParameterizedTest
    @CsvSource({"32, false", "33, true"})
    void theThirtyThirdFiringIsARunaway(int length, boolean ranAway) {
        RuleTable table = TestTables.of(
                IntStream.rangeClosed(0, length).mapToObj(i -> "b" + i).collect(Collectors.joining("\n", "buff\n", "")),
                IntStream.range(0, length)
                        .mapToObj(i -> "r" + i + ",b" + i + ",1,,b" + (i + 1))
                        .collect(Collectors.joining("\n", "name,incoming,priority,requires,produces\n", "")));
        assertThat(Trial.of(table, List.of(), buffs(table, "b0")).ranAway()).isEqualTo(ranAway);
    }

    @Test
    void aFailedTestSaysWhatCameOutAndWhy() {
        RuleTable table = TestTables.USUAL;
        Reaction wrong = new Reaction(
                "wrong", buffs(table, "wet"), buffs(table, "burning"), buffs(table, "explosion"), new Place("test", 1));
        assertThat(Trial.failureOf(table, wrong)).hasValue("""
expected explosion but got steam
  offer burning to a thing that holds wet
    "boil" (line 2) FIRES: it uses up burning+wet and produces steam
    "thaw" (line 3) does not fire: it needs frozen
    "detonate" (line 4) does not fire: it needs poisoned
    "no-fuel" (line 5) does not fire: it would match, but "boil" comes first
    "spent" (line 6) does not fire: it needs singed
  offer steam, from "boil", to a thing that holds nothing
    it has no recipes, so steam is now held\
""");
    }
}
