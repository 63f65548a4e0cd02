package dev.emberfen.elements.rules.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.TestTables;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.TableBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the findings for ties, loops and shadowed recipes. */
class TableCheckTest {
    private static final String BUFFS = "buff,kind,then\nwet\nhot\noily\nboom,instant\nwood,trait\n";
    private static final String HEADER = "name,incoming,priority,requires,unless,keeps,produces\n";

    private static List<String> findings(RuleTable table) {
        return TableCheck.of(table).stream()
                .map(found -> Path.of(found.place().file()).getFileName() + ":"
                        + found.place().line() + " " + found.severity() + " " + found.code() + " " + found.message())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a,boom,1,wet,,,;b,boom,1,hot,,,               | recipes.csv:3 ERROR tie column "priority": "b" and "a" (line 2) both have priority 1, and both match an offer of boom to a thing that holds wet+hot
            a,boom,0,wet+hot,,,;b,boom,1,wet,,,;c,boom,1,hot,,, | recipes.csv:4 ERROR tie column "priority": "c" and "b" (line 3) both have priority 1, and both match an offer of boom to a thing that holds wet+hot
            a,boom,1,wood,,,hot;b,hot,1,,oily,,boom       | recipes.csv:2 ERROR loop column "produces": offering boom to a thing that holds wood runs away: "a", "b" fire again and again
            a,boom,1,wet,,,;b,boom,2,wet+hot,,,           | recipes.csv:3 WARNING shadowed column "priority": "b" can never fire, because an earlier recipe always does: offering boom to a thing that holds wet+hot fires "a" (line 2)
            a,boom,1,wet,,,;b,boom,2,,wet,,;c,boom,3,hot,,, | recipes.csv:4 WARNING shadowed column "priority": "c" can never fire, because an earlier recipe always does: offering boom to a thing that holds hot fires "b" (line 3)
            a,boom,1,wet,wet,,                            | recipes.csv:2 WARNING shadowed column "unless": "a" can never fire, because it both requires and forbids wet
            a,hot,1,oily,,,boom                           | recipes.csv:2 WARNING one-sided column "requires": offering hot to a thing that holds oily uses that up ("a"), but offering oily to a thing that holds hot fires no recipe that requires hot, and gives hot+oily; put yes in a column "both-ways", or one-sided in a column "allow"
            """)
    void eachFindingHasItsLineColumnAndExample(String rows, String finding) {
        assertThat(findings(TestTables.of(BUFFS, HEADER + rows.replace(';', '\n'))))
                .containsExactly(finding);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"a,boom,1,wet,,,;b,boom,1,hot,wet,,", "a,boom,1,wet,,,boom", "a,hot,1,wet,,,;b,wet,1,hot,,hot,"})
    void whatOnlyLooksWrongPasses(String rows) {
        assertThat(findings(TestTables.of(BUFFS, HEADER + rows.replace(';', '\n'))))
                .isEmpty();
    }

    @Test
    void aCircleOfThenIsReportedOnce() {
        assertThat(findings(TestTables.of("buff,then\nspark,day\nday,night\nnight,day\nidle,idle\n", HEADER)))
                .containsExactly(
                        "buffs.csv:3 ERROR loop column \"then\": it goes round in a circle: day, then night, then day",
                        "buffs.csv:5 ERROR loop column \"then\": it goes round in a circle: idle, then idle");
    }

    @Test
    void aLoopThatNeedsFortyHeldBuffsOutOfTwoHundredIsFound() {
        TableBuilder table = RuleTable.builder();
        table.instant("spark");
        IntStream.range(0, 200).forEach(i -> table.trait("t" + i));
        IntStream.range(40, 200)
                .forEach(i -> table.recipe("stop" + i, "spark", i).requires("t" + i));
        table.recipe("again", "spark", 999)
                .requires(IntStream.range(0, 40).mapToObj(i -> "t" + i).toArray(String[]::new))
                .produces("spark");
        assertThat(findings(table.build()))
                .singleElement()
                .asString()
                .contains("loop", "holds t0+t1+", "+t39 runs away");
    }

    @Test
    void aChainThatIsOnlyTooLongIsALoop() {
        TableBuilder table = RuleTable.builder();
        IntStream.rangeClosed(0, 33).forEach(i -> table.instant("b" + i));
        IntStream.range(0, 33).forEach(i -> table.recipe("r" + i, "b" + i, 1).produces("b" + (i + 1)));
        assertThat(findings(table.build()))
                .containsExactly(
                        "recipes:1 ERROR loop column \"produces\": offering b0 to a thing that holds nothing runs away: more than 32 recipes"
                                + " fire in a row: \"r0\", \"r1\", \"r2\", \"r3\", \"r4\", \"r5\", \"r6\", \"r7\" and more");
    }

    @Test
    void atItsWorkLimitTheCheckSaysSoAndDoesNotPass() {
        TableBuilder table = RuleTable.builder();
        table.instant("spark");
        for (int i = 0; i < 24; i++) {
            table.state("fuel" + i);
            table.recipe("burn" + i, "spark", i).requires("fuel" + i).produces("spark", "fuel" + (i + 1) / 2 * 2 % 24);
        }
        assertThat(TableCheck.of(table.build(), 200_000))
                .filteredOn(found -> found.code().equals("work-limit"))
                .singleElement()
                .hasToString(
                        "recipes:1: error: column \"incoming\": the check reached its work limit, and cannot tell for \"spark\" whether it can"
                                + " run away; shorten the chains of products, or test fewer buffs in them");
    }
}
