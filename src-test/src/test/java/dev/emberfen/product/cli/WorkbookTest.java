package dev.emberfen.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.game.content.pack.PackTables;
import dev.emberfen.game.content.pack.PackZip;
import dev.emberfen.game.workshop.files.ReactionsFile;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.Workbooks;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests tables that are kept in a workbook, through the commands. */
class WorkbookTest {
    private static final String BUFFS = "buff,seconds\nwet,20\nsteam,3";
    private static final String RECIPES = "name,incoming,priority,requires,produces\nmist,wet,1,wet,steam";
    private static final String TESTS = "name,has,add,expect\nin the sheet,wet,wet,steam";

    @TempDir
    Path scratch;

    private Path folder;

    @BeforeEach
    void makeFolder() throws IOException {
        folder = Files.createDirectory(scratch.resolve("tables"));
    }

    private static byte[] usual() throws IOException {
        return Workbooks.of("buffs", BUFFS, "recipes", RECIPES, "reactions", TESTS);
    }

    private Path write(byte[] workbook) throws IOException {
        return Files.write(folder.resolve("tables.xlsx"), workbook);
    }

    private List<String> checked() {
        return CommandResult.of("check", folder)
                .out()
                .replace(folder + File.separator, "")
                .lines()
                .toList();
    }

    /** It has merged titles, formulas, hidden rows, a number as text, rich text, a tick, and errors where nothing reads. */
    @Test
    void whatLibreOfficeSavedIsTheTableThatItShows() throws IOException {
        write(Files.readAllBytes(Workbooks.FIXTURES.resolve("libreoffice.xlsx")));
        Path plain = Files.createDirectory(scratch.resolve("plain"));
        Files.writeString(
                plain.resolve("buffs.csv"),
                "buff,kind,seconds,then\noily,,30\ngreasy,,12\nburning,,0.3,\u7126\n\u7126,,6\nflare,instant\n");
        Files.writeString(
                plain.resolve("recipes.csv"),
                "name,incoming,priority,requires,produces,both-ways\nignite,burning,1,oily|greasy,flare,yes\nspent,burning,2,\u7126,,yes\n");
        assertThat(CommandResult.of("diff", plain, folder).out()).startsWith("buffs changed: 0, offers changed: 0");
        assertThat(checked()).containsExactly("0 errors, 0 warnings");
        assertThat(CommandResult.of("test", folder).out()).isEqualTo("3 passed, 0 failed\n");
    }

    @Test
    void aFindingNamesTheSheetAndTheRow() throws IOException {
        write(Files.readAllBytes(Workbooks.FIXTURES.resolve("faulty.xlsx")));
        assertThat(checked())
                .containsExactly(
                        "tables.xlsx, sheet \"Recipes\", row 2: error: column \"incoming\": unknown buff \"c\"",
                        "tables.xlsx, sheet \"buffs\", row 2: error: column \"seconds\": the spreadsheet has taken this for a date or a time; format the cell as a number, and type it again",
                        "tables.xlsx, sheet \"buffs\", row 3: error: column \"seconds\": the cell shows the error #DIV/0!",
                        "tables.xlsx, sheet \"buffs\", row 4: error: column \"buff\": the cell shows the error #REF!",
                        "tables.xlsx, sheet \"reaction\": warning: the game does not read this sheet: it would have to be named \"reactions\"",
                        "4 errors, 1 warning");
        assertThat(CommandResult.of("check", folder, "--json").out())
                .contains("tables.xlsx\",\"sheet\":\"Recipes\",\"line\":2,");
    }

    @Test
    void aFormulaThatWasNeverCalculatedIsNoEmptyCell() throws IOException {
        write(Workbooks.of("buffs", BUFFS + "\nice,=B2*2", "recipes", RECIPES));
        assertThat(checked().get(0)).contains("row 4: error: column \"seconds\": the formula has no stored value");
    }

    /** Excel writes a formula that was filled down only once. */
    @Test
    void sharedFormulasGiveTheirValues() throws IOException {
        List<String> formulas = List.of(
                "<f t=\"shared\" si=\"0\" ref=\"B4:B5\">SUM($C:$C)+LOG10(B2)</f>", "<f t=\"shared\" si=\"0\"/>");
        Workbooks.writeWith(
                folder.resolve("tables.xlsx"),
                usual(),
                Workbooks.FIRST_SHEET,
                "</sheetData>",
                2,
                i -> "<row><c t=\"str\"><v>b" + i + "_x000D_</v></c><c>" + formulas.get(i) + "<v>" + (i + 2)
                        + "</v></c></row>");
        assertThat(PackTables.of(folder, Project.ASSETS)
                        .table(new Findings())
                        .buff("b1")
                        .beats())
                .isEqualTo(Beats.of(3));
    }

    @Test
    void aMissingSheetIsNamedWithThoseThatThereAre() throws IOException {
        write(Workbooks.of("Sheet1", BUFFS, "Sheet2", RECIPES));
        assertThat(checked())
                .contains(
                        "tables.xlsx: error: it has no sheet \"buffs\", and there is no buffs.csv; its sheets are Sheet1, Sheet2");
    }

    @Test
    void aSecondWorkbookMattersOnlyIfItHasTables() throws IOException {
        write(usual());
        Files.write(folder.resolve("budget.xlsx"), Workbooks.of("costs", "1"));
        Files.writeString(folder.resolve("~$tables.xlsx"), "a lock");
        assertThat(checked()).containsExactly("0 errors, 0 warnings");
        Files.write(folder.resolve("copy.xlsx"), usual());
        assertThat(checked())
                .contains("copy.xlsx: error: \"tables.xlsx\" has tables as well; keep one workbook in the folder");
    }

    @Test
    void csvFilesWinOverAWorkbookBesideThem() throws IOException {
        write(usual());
        Files.writeString(folder.resolve("buffs.csv"), BUFFS);
        assertThat(checked())
                .startsWith(
                        "tables.xlsx, sheet \"buffs\": warning: the game does not read this sheet: buffs.csv is read in its place");
        Files.writeString(folder.resolve("Game - recipes.csv"), RECIPES);
        Files.writeString(folder.resolve("Game - buffs.csv"), "nonsense");
        Files.writeString(folder.resolve("reactions.csv"), "name,has,add,expect\n");
        assertThat(checked())
                .containsExactly(
                        "Game - buffs.csv: warning: the game does not read this file: buffs.csv is read in its place",
                        "tables.xlsx: warning: the game does not read this file: the CSV files beside it are read in its place",
                        "0 errors, 2 warnings");
        write(new byte[] {1});
        assertThat(CommandResult.of("test", folder).out()).isEqualTo("0 passed, 0 failed\n");
    }

    @Test
    void aWorkbookInANewPackIsReadInPlaceOfItsEmptyFiles() throws IOException {
        assertThat(CommandResult.of("new", folder).status()).isZero();
        write(Workbooks.of("Sheet1", "buff\nsalted"));
        assertThat(checked())
                .startsWith(
                        "tables.xlsx: warning: the game does not read this file: it has no sheet named buffs, recipes or reactions");
        Path file = write(Workbooks.of(
                "buffs",
                "buff\nsalted",
                "recipes",
                "name,incoming,priority,requires,produces\nbrine,gusted,1,salted,"));
        assertThat(checked()).containsExactly("0 errors, 0 warnings");
        PackTables tables = PackTables.of(folder, Project.ASSETS);
        assertThat(tables.table(new Findings()).names()).contains("salted");
        assertThat(tables.filesToEdit()).containsExactly(file, folder.resolve("reactions.csv"));
    }

    @Test
    void aKeptTestGoesBesideTheWorkbookAndBothAreRun() throws IOException {
        byte[] workbook = usual();
        Path file = write(workbook);
        RuleTable table = PackTables.of(folder, Project.ASSETS).table(new Findings());
        List<Buff> wet = List.of(table.buff("wet"));
        ReactionsFile tests = new ReactionsFile(folder, Project.ASSETS);
        assertThat(tests.add(new Reaction("known", wet, wet, List.of(table.buff("steam")), new Place("", 0)), table))
                .isFalse();
        assertThat(tests.add(
                        new Reaction(
                                "dries",
                                List.of(),
                                List.of(wet.get(0), new dev.emberfen.elements.rules.Wait(Beats.of(20))),
                                List.of(),
                                new Place("", 0)),
                        table))
                .isTrue();
        assertThat(file).hasBinaryContent(workbook);
        assertThat(folder.resolve("reactions.csv")).hasContent("name,has,add,expect\ndries,,wet+wait 20,\n");
        assertThat(CommandResult.of("test", folder).out()).isEqualTo("2 passed, 0 failed\n");
        assertThat(checked()).containsExactly("0 errors, 0 warnings");
    }

    @Test
    void aWorkbookExtendsTheGameAndTravelsInAZip() throws IOException {
        Files.writeString(folder.resolve("pack.yaml"), "format: 1\nname: Salt\nextends: emberfen\n");
        write(Workbooks.of(
                "Buffs",
                "buff\nsalted",
                "Recipes",
                "name,incoming,priority,requires,produces\nbrine,wet,1,salted,steam"));
        Path zip = Files.write(scratch.resolve("salt.zip"), PackZip.of(folder));
        assertThat(CommandResult.of("explain", zip, "--has", "salted+burning", "--add", "wet")
                        .out())
                .startsWith("fired: brine\n")
                .contains("/tables.xlsx, sheet \"Recipes\", row 2) FIRES", "(campaign/recipes.csv:");
    }

    @Test
    void aWorkbookThatIsCutShortOrChangedIsDamagedOrElseTheSame() throws IOException {
        byte[] whole = usual();
        write(Arrays.copyOf(whole, whole.length / 2));
        assertThat(checked().get(0)).startsWith("tables.xlsx: error: the workbook is damaged");
        for (int at = 0; at < whole.length; at += 37) {
            byte[] changed = whole.clone();
            changed[at] ^= 4;
            write(changed);
            CommandResult result = CommandResult.of("test", folder);
            assertThat(result.out() + result.err())
                    .as("byte %d", at)
                    .containsAnyOf("1 passed, 0 failed", ": error: the workbook is ");
        }
    }

    @Test
    void anEncryptedWorkbookSaysSo() throws IOException {
        write(Arrays.copyOf(HexFormat.of().parseHex("d0cf11e0a1b11ae1"), 512));
        assertThat(checked().get(0)).contains("the workbook is encrypted");
    }

    @Test
    void anEntityCannotReadAnotherFile() throws IOException {
        Path other = Files.writeString(scratch.resolve("other.txt"), "elsewhere");
        Path file = Workbooks.writeWith(
                folder.resolve("tables.xlsx"),
                usual(),
                Workbooks.FIRST_SHEET,
                "<worksheet",
                1,
                i -> "<!DOCTYPE worksheet [<!ENTITY other SYSTEM \"" + other.toUri() + "\">]>");
        Workbooks.writeWith(
                file,
                Files.readAllBytes(file),
                Workbooks.FIRST_SHEET,
                "</sheetData>",
                1,
                i -> "<row><c t=\"inlineStr\"><is><t>&other;</t></is></c></row>");
        assertThat(String.join("\n", checked()))
                .contains("the workbook is damaged")
                .doesNotContain("elsewhere");
    }
}
