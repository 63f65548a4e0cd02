package dev.emberfen.elements.rules.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.Wait;
import dev.emberfen.elements.rules.analysis.Explanation;
import dev.emberfen.elements.rules.analysis.TableCheck;
import dev.emberfen.elements.rules.analysis.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the short forms that a table may use: both orders, alternatives, allowed warnings, comments, waits and file names. */
class TableFormsTest {
    private static final String BUFFS = "buff,kind\noily,\ngreasy,\nburning,\nflare,instant\nwood,trait\n";
    private static final String HEADER = "name,incoming,priority,requires,keeps,produces,both-ways,allow\n";

    @TempDir
    Path folder;

    private final Findings findings = new Findings();

    private RuleTable read(String buffs, String recipes) throws IOException {
        Files.writeString(folder.resolve("buffs.csv"), buffs);
        Files.writeString(folder.resolve("recipes.csv"), recipes);
        return TableReader.readWhatIsValid(folder, findings);
    }

    private static Trial offer(RuleTable table, String add, String... has) {
        return Trial.of(table, Stream.of(has).map(table::buff).toList(), List.of(table.buff(add)));
    }

    private static String outcome(RuleTable table, String add, String... has) {
        return Explanation.joined(offer(table, add, has).outcome());
    }

    @ParameterizedTest
    @ValueSource(strings = {"yes", "Yes", "TRUE", "x", "1"})
    void bothWaysFiresInEitherOrder(String yes) throws IOException {
        RuleTable table = read(BUFFS, HEADER + "ignite,burning,1,oily+wood,,flare," + yes + ",\n");
        assertThat(outcome(table, "burning", "oily", "wood")).isEqualTo("flare");
        assertThat(outcome(table, "oily", "burning", "wood")).isEqualTo("flare");
        assertThat(outcome(table, "oily", "burning")).isEqualTo("oily+burning");
        assertThat(Explanation.lines(table, offer(table, "oily", "burning", "wood")))
                .contains("  \"ignite\" (line 2, swapped) FIRES: it uses up oily+burning and produces flare");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Both Ways", "both_ways"})
    void theColumnMayBeSpelledAsWords(String name) throws IOException {
        RuleTable table = read(BUFFS, HEADER.replace("both-ways", name) + "ignite,burning,1,oily,,flare,yes,\n");
        assertThat(outcome(table, "oily", "burning")).isEqualTo("flare");
        assertThat(findings.all()).isEmpty();
    }

    @Test
    void whatIsKeptIsLeftInEitherOrder() throws IOException {
        RuleTable table = read(BUFFS, HEADER + "smother,burning,1,greasy,greasy,,yes,\n");
        assertThat(outcome(table, "burning", "greasy")).isEqualTo("greasy");
        assertThat(outcome(table, "greasy", "burning")).isEqualTo("greasy");
        assertThat(TableCheck.of(table)).isEmpty();
    }

    @Test
    void theFirstAlternativeThatIsHeldIsUsedUp() throws IOException {
        RuleTable table = read(BUFFS, HEADER + "ignite,burning,1,greasy | oily,,flare,yes,\n");
        assertThat(outcome(table, "burning", "oily")).isEqualTo("flare");
        assertThat(outcome(table, "burning", "oily", "greasy")).isEqualTo("oily+flare");
        assertThat(Explanation.lines(table, offer(table, "burning")))
                .containsExactly(
                        "offer burning to a thing that holds nothing",
                        "  \"ignite\" (line 2) does not fire: it needs greasy or oily",
                        "  none matches, so burning is now held");
        assertThat(TableCheck.of(table)).isEmpty();
    }

    @Test
    void aBuffWithABarInItsNameIsNoChoice() throws IOException {
        RuleTable table = read(BUFFS + "oily|greasy,\n", HEADER + "ignite,burning,1,oily|greasy,,flare,,\n");
        assertThat(outcome(table, "burning", "oily")).isEqualTo("oily+burning");
        assertThat(outcome(table, "burning", "oily|greasy")).isEqualTo("flare");
    }

    @Test
    void anAlternativeThatCanNeverFireIsNamed() throws IOException {
        RuleTable table = read(BUFFS, HEADER + "a,flare,1,oily,,,,\nb,flare,2,greasy|oily,,,,\n");
        assertThat(TableCheck.of(table))
                .singleElement()
                .asString()
                .contains(":3: warning", "\"b\" can never fire with oily, because");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            r,burning,1,oily,,,perhaps,;       "perhaps" is neither "yes" nor "no"
            r,flare,1,oily,,,yes,;             "flare" is an instant, which is never held, so there is no other order
            r,burning,1,oily+greasy,,,yes,;    to swap with "burning", and there are 2
            r,burning,1,wood,,,yes,;           to swap with "burning", and there are 0
            r,burning,1,oily|,,,,;             "|" needs a buff on each side
            r,burning,1,oily|graesy,,,,;       unknown buff "graesy"
            r,burning,1,oily|flare,,,,;        "flare" is an instant, which is never held
            """)
    void aFaultyFormIsNamedAndLeftOut(String row, String message) throws IOException {
        assertThat(read(BUFFS, HEADER + row + "\n").recipes()).isEmpty();
        assertThat(findings.all()).singleElement().asString().contains("recipes.csv:2: error: column", message);
    }

    @Test
    void choicesThatMultiplyPastTheLimitAreRefused() {
        String buffs =
                "buff\n" + IntStream.range(0, 200).mapToObj(i -> "b" + i + "\n").collect(Collectors.joining());
        String choices = IntStream.range(0, 100)
                .mapToObj(i -> "b" + i + "|b" + (100 + i))
                .collect(Collectors.joining("+"));
        assertThatThrownBy(() -> read(buffs, HEADER + "r,b0,1," + choices + ",,,,\n"))
                .hasMessageContaining(
                        "recipes.csv:2: error: a table may have at most 4,096 recipes, counting each choice");
    }

    @Test
    void aRowAllowsOnlyItsOwnWarnings() throws IOException {
        RuleTable table = read(
                BUFFS,
                HEADER
                        + "a,burning,1,oily+oily,,flare,,\"One-Sided, repeated-name\"\nb,burning,1,greasy,,flare,,tie\n");
        assertThat(findings.all())
                .singleElement()
                .asString()
                .contains(":3: warning: column \"allow\": unknown warning \"tie\"");
        assertThat(TableCheck.of(table))
                .extracting(found -> found.code() + " " + found.place().line())
                .containsExactly("tie 3", "one-sided 3");
    }

    @Test
    void commentsAreNotReadUnlessSomethingUsesTheName() throws IOException {
        Files.writeString(folder.resolve("reactions.csv"), "name,has,add,expect\n# tests\nt,#tested,a,\n,,#1,\n");
        RuleTable table = read(
                "buff,then,# who,notes\n# states\n#1\n#2\n#then\n#tested\na,#then,me,\n# more,,,why\n,,,\n#full,a\n",
                "#,name,incoming,priority,requires,produces\n1,# fire\n2,#r,a,1,#1|#2,\n");
        assertThat(table.names()).containsExactly("#1", "#2", "#then", "#tested", "a", "#full");
        assertThat(table.recipes()).extracting(Recipe::name).containsOnly("#r");
        assertThat(TableReader.readReactions(folder, table, findings))
                .extracting(Reaction::name)
                .containsExactly("t", "line 4");
        assertThat(findings.all()).isEmpty();
    }

    private List<Reaction> tests(String add) throws IOException {
        Files.writeString(folder.resolve("reactions.csv"), "name,has,add,expect\nt,,\"" + add + "\",\n");
        return TableReader.readReactions(folder, read(BUFFS + "wait 7,\n", HEADER), findings);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"wait 5;100", "Wait 0,5;10", "wait 2s;40", "wait  1.5 seconds;30"})
    void aWaitIsReadAsPeopleTypeIt(String wait, int beats) throws IOException {
        Reaction test = tests("oily+" + wait).get(0);
        assertThat(test.actions().get(1)).isEqualTo(new Wait(beats));
        assertThat(tests(TrialActions.joined(test.actions())).get(0).actions()).isEqualTo(test.actions());
    }

    @Test
    void aBuffThatIsNamedLikeAWaitIsOffered() throws IOException {
        assertThat(tests("wait 7").get(0).add()).extracting(Buff::name).containsExactly("wait 7");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "wait;as in \"wait 5\"",
                "wait 0;more than 0",
                "wait -1;more than 0",
                "wait 1e9;at most 100,000",
                "wait 1,000;could mean",
                "wait 5x;is not a number"
            })
    void aBadWaitIsNamed(String wait, String message) throws IOException {
        assertThat(tests(wait)).isEmpty();
        assertThat(findings.all())
                .singleElement()
                .asString()
                .contains("reactions.csv:2: error: column \"add\"", message);
    }

    @Test
    void aFileMayBeNamedAsADownloadIsButThePlainNameWins() throws IOException {
        Files.writeString(folder.resolve("Buffs.csv"), BUFFS);
        Files.writeString(folder.resolve("My game - Recipes.csv"), HEADER + "downloaded,burning,1,,,,,\n");
        assertThat(TableReader.read(folder).recipes()).extracting(Recipe::name).containsExactly("downloaded");
        Files.writeString(folder.resolve("Old - recipes.csv"), HEADER);
        assertThatThrownBy(() -> TableReader.read(folder))
                .hasMessageContaining("\"Old - recipes.csv\" could be the recipes as well");
        Files.writeString(folder.resolve("recipes.csv"), HEADER + "plain,burning,1,,,,,\n");
        assertThat(TableReader.read(folder).recipes()).extracting(Recipe::name).containsExactly("plain");
    }

    @Test
    void aLongListOfMissesIsFoldedBelowWhatFired() throws IOException {
        String misses = IntStream.range(0, 9)
                .mapToObj(i -> "m" + i + ",burning," + i + ",greasy+wood,,,,\n")
                .collect(Collectors.joining());
        RuleTable table = read(BUFFS, HEADER + misses + "hit,burning,20,oily,,,,\nlate,burning,21,,,,,\n");
        Trial trial = offer(table, "burning", "oily");
        assertThat(Explanation.lines(table, trial, Explanation.Misses.FOLDED))
                .containsExactly(
                        "offer burning to a thing that holds oily",
                        "  \"hit\" (line 11) FIRES: it uses up burning+oily and produces nothing",
                        "  \"m0\" (line 2) does not fire: it needs greasy+wood",
                        "  \"m1\" (line 3) does not fire: it needs greasy+wood",
                        "  \"late\" (line 12) does not fire: it would match, but \"hit\" comes first",
                        "  7 others do not fire: \"m2\", \"m3\", \"m4\", \"m5\" and 3 more");
        assertThat(Explanation.lines(table, trial)).hasSize(12);
    }
}
