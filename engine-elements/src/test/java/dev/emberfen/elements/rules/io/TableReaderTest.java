package dev.emberfen.elements.rules.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks reading CSV tables in every encoding and dialect, and the message for each fault. */
class TableReaderTest {
    private static final String BUFFS = "buff,kind,seconds\nwet,state,2.5\nbrûlé,state,\nboom,instant,\nwood,trait,\n";
    private static final String HEADER = "name,incoming,priority,requires,keeps,produces\n";
    private static final String RECIPES = HEADER + "boil,brûlé,1,wet+wood,,boom\n";

    @TempDir
    Path folder;

    private RuleTable read(String buffs, String recipes, String charset) throws IOException {
        Files.writeString(folder.resolve("buffs.csv"), buffs, Charset.forName(charset));
        Files.writeString(folder.resolve("recipes.csv"), recipes, Charset.forName(charset));
        return TableReader.read(folder);
    }

    private List<String> faults(String buffs, String recipes) {
        return catchThrowableOfType(InvalidInputException.class, () -> read(buffs, recipes, "UTF-8"))
                .diagnostics()
                .stream()
                .map(each -> each.toString().substring(folder.toString().length() + 1))
                .toList();
    }

    static Stream<Arguments> waysOfSaving() {
        return Stream.of(
                saved("as it is", "UTF-8", text -> text),
                saved("with a BOM", "UTF-8", text -> "\ufeff" + text),
                saved("UTF-16 with tabs", "UTF-16", text -> text.replace(',', '\t')),
                saved("UTF-16 with no BOM", "UTF-16LE", text -> text),
                saved("Windows", "windows-1252", text -> text.replace("\n", "\r\n")),
                saved("old Mac line ends", "UTF-8", text -> text.replace('\n', '\r')),
                saved("decimal commas", "UTF-8", text -> text.replace(',', ';').replace('.', ',')),
                saved("a sep line", "UTF-8", text -> "sep=;\n" + text.replace(',', ';')),
                saved("a title", "UTF-8", text -> "My table,,\n,,\n" + text + ",,\n\n"),
                saved("an empty column", "UTF-8", text -> text.replaceAll("(?m)^", ",")),
                saved("quotes", "UTF-8", text -> text.replaceAll("[^,\n]+", "\"$0\"")),
                saved("capitals", "UTF-8", text -> text.toUpperCase(Locale.ROOT)),
                saved("no-break spaces", "UTF-8", text -> text.replace(",", "\u00a0, ")),
                saved(
                        "a wide plus and 1.0",
                        "UTF-8",
                        text -> text.replace("+", " \uff0b ").replace(",1,", ",1.0,")));
    }

    private static Arguments saved(String name, String charset, UnaryOperator<String> change) {
        return Arguments.argumentSet(name, charset, change);
    }

    @ParameterizedTest
    @MethodSource("waysOfSaving")
    void everyWayOfSavingGivesTheSameTable(String charset, UnaryOperator<String> change) throws IOException {
        RuleTable table = read(change.apply(BUFFS), change.apply(RECIPES), charset);
        assertThat(table.buffs()).hasSize(4);
        assertThat(table.buff("wet").beats()).isEqualTo(50);
        Recipe boil = table.recipesFor(table.buff("brûlé")).get(0);
        assertThat(boil.priority()).isEqualTo(1);
        assertThat(boil.requires()).containsExactly(table.buff("wet"), table.buff("wood"));
        assertThat(boil.produces()).containsExactly(table.buff("boom"));
    }

    @Test
    void chineseNamesAreReadFromGb18030() throws IOException {
        assertThat(read("buff\n湿\n燃烧\n", HEADER, "GB18030").names()).containsExactly("湿", "燃烧");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a,wte,1,,,       | column "incoming": unknown buff "wte"; did you mean "wet"?
            a,,1,,,          | column "incoming": it must name exactly one buff
            a,wet,first,,,   | column "priority": "first" is not a number
            a,wet,"1,000",,, | column "priority": "1,000" could mean 1000 or 1.000; write one of those
            a,wood,1,,,      | column "incoming": "wood" is a trait, which is never offered
            a,wet,1,boom,,   | column "requires": "boom" is an instant, which is never held
            a,wet,1,,wet,    | column "keeps": "wet" is not in "requires"
            ,wet,1,,,        | column "name": a recipe needs a name
            a,wet,1,,,wet,x  | "x" is past the last column; lists are joined with "+"
            a,wet,1,,,"wet   | a quoted cell is not closed, or has text after its closing quote
            """)
    void aBadRecipeIsNamedWithItsLine(String row, String message) {
        assertThat(faults(BUFFS, HEADER + row + "\n")).containsExactly("recipes.csv:2: error: " + message);
    }

    @Test
    void aLineBreakOrAColourCodeInACellIsShownAsItsCode() {
        assertThat(faults(BUFFS, HEADER + "a,\"we\nt\",\u001b[1m1,,,\n"))
                .containsExactlyInAnyOrder(
                        "recipes.csv:2: error: column \"priority\": \"<U+001B>[1m1\" is not a number",
                        "recipes.csv:2: error: column \"incoming\": unknown buff \"we<U+000A>t\"; did you mean \"wet\"?");
    }

    @Test
    void allFaultsAreReportedInOneRun() {
        assertThat(faults("buff,kind,seconds,then\nwet,stat,-1,\nice,,,wett\n", HEADER + "a,wet,1.5,,,\n"))
                .containsExactly(
                        "buffs.csv:2: error: column \"kind\": unknown kind \"stat\"; did you mean \"state\"?",
                        "buffs.csv:2: error: column \"seconds\": it must be more than 0, or empty for a state that never runs out",
                        "buffs.csv:3: error: column \"then\": unknown buff \"wett\"; did you mean \"wet\"?",
                        "recipes.csv:2: error: column \"priority\": \"1.5\" is not a whole number between -2 and 2 billion");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        Wet,,,,         | column "buff": "Wet" is already defined on line 2
        a+b,,,,         | column "buff": a buff needs a name, with no "+" in it
        a,instant,3,,   | column "seconds": only a state runs out, and "a" is an instant
        a,trait,,,wet   | column "then": only a state runs out, and "a" is a trait
        a,,,,wood       | column "then": "wood" is a trait, which is never offered
        a,,,stack,      | column "stacking": unknown stacking "stack"; expected one of: refresh, extend, keep
        a,,NaN,,        | column "seconds": "NaN" is not a number
        """)
    void aBadBuffIsNamedWithItsLine(String row, String message) {
        assertThat(faults("buff,kind,seconds,stacking,then\nwet\nwood,trait\n" + row + "\n", HEADER))
                .containsExactly("buffs.csv:4: error: " + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        t,wte,wet,   | column "has": unknown buff "wte"; did you mean "wet"?
        t,boom,wet,  | column "has": "boom" is an instant, which is never held
        t,,wood,     | column "add": "wood" is a trait, which is never offered
        t,wet,,      | column "add": a test must offer at least one buff
        t,,wet,wood  | column "expect": "wood" is a trait, which never changes; leave it out
        """)
    void aBadTestIsNamedWithItsLine(String row, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("reactions.csv"), "name,has,add,expect\n" + row + "\n");
        Findings findings = new Findings();
        assertThat(TableReader.readReactions(folder, read(BUFFS, RECIPES, "UTF-8"), findings))
                .isEmpty();
        assertThat(findings.all()).singleElement().hasToString(file + ":2: error: " + message);
    }

    @Test
    void faultsOfAWholeFileAreNamed() {
        assertThat(faults("", HEADER))
                .containsExactly("buffs.csv:1: error: there is no header row; it needs the columns buff");
        assertThat(faults("buff,kind,Kind\n", HEADER))
                .containsExactly("buffs.csv:1: error: there are two columns named \"kind\"");
        assertThat(faults("buff\n" + " ".repeat(9_000_000), HEADER))
                .containsExactly("buffs.csv: error: the file is larger than the limit of 8 MB");
        assertThat(faults(BUFFS, RECIPES + "Boil,wet,1,,,\n"))
                .containsExactly("recipes.csv:3: error: column \"name\": \"Boil\" is already defined on line 2");
        assertThat(faults(BUFFS, HEADER + "a,wet,,,,\n"))
                .containsExactly("recipes.csv:2: error: column \"priority\": a number is needed");
        assertThat(faults(BUFFS, HEADER + "a,wet,1,,," + "wet+".repeat(300)))
                .containsExactly("recipes.csv:2: error: column \"produces\": a list may have at most 256 names");
        assertThat(faults(BUFFS, HEADER + "a,wet,1,,,\n".repeat(5000)))
                .containsExactly("recipes.csv:4098: error: a table may have at most 4,096 recipes");
        assertThat(faults("buff\n" + "a,b\n".repeat(20_000), HEADER))
                .hasSize(10_001)
                .endsWith("buffs.csv:10002: error: there are more than 10,000 findings; the rest are left out");
    }

    @Test
    void anUnknownColumnIsAWarning() throws IOException {
        read(BUFFS.replace("seconds", "secnds"), RECIPES, "UTF-8");
        Findings findings = new Findings();
        TableReader.read(folder, findings);
        assertThat(findings.all())
                .singleElement()
                .hasToString(folder.resolve("buffs.csv")
                        + ":1: warning: unknown column \"secnds\"; did you mean \"seconds\"?");
    }

    @Test
    void aMissingColumnIsNamedWithItsNearestSpelling() {
        assertThat(faults(BUFFS, HEADER.replace("priority", "priorty")))
                .containsExactly(
                        "recipes.csv:1: error: the column \"priority\" is missing; is \"priorty\" meant to be it?");
    }

    @Test
    void tooManyBuffsAreRefusedOnce() {
        String many = IntStream.range(0, 300).mapToObj(i -> "b" + i).collect(Collectors.joining("\n", "buff\n", ""));
        assertThat(faults(many, HEADER)).containsExactly("buffs.csv:258: error: a table may have at most 256 buffs");
    }

    @Test
    void aBinaryFileIsRefused() {
        assertThat(faults("PK\3\4\0\0", HEADER))
                .containsExactly("buffs.csv: error: this is not a text file; save it as plain text or CSV");
    }
}
