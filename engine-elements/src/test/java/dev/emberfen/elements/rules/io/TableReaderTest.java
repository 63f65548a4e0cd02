package dev.emberfen.elements.rules.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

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
    void allFaultsAreReportedInOneRun() {
        assertThat(faults("buff,kind,seconds,then\nwet,stat,-1,\nice,,,wett\n", HEADER + "a,wet,1.5,,,\n"))
                .containsExactly(
                        "buffs.csv:2: error: column \"kind\": unknown kind \"stat\"; did you mean \"state\"?",
                        "buffs.csv:2: error: column \"seconds\": it must be more than 0, or empty for a state that never runs out",
                        "buffs.csv:3: error: column \"then\": unknown buff \"wett\"; did you mean \"wet\"?",
                        "recipes.csv:2: error: column \"priority\": \"1.5\" is not a whole number between -2 and 2 billion");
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
