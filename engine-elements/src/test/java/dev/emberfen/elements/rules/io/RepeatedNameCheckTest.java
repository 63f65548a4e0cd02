package dev.emberfen.elements.rules.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks the warning for a buff that is named twice in a cell. */
class RepeatedNameCheckTest {
    @TempDir
    Path folder;

    private List<Diagnostic> findings(String recipe, String test) throws IOException {
        Files.writeString(
                folder.resolve("buffs.csv"),
                "buff,kind,seconds,stacking\nhot,,5\ndamp,,5\nsoot,,5,extend\nbang,instant\nrain,instant\nwood,trait\n");
        Files.writeString(
                folder.resolve("recipes.csv"),
                "name,incoming,priority,requires,unless,keeps,produces\nr,hot,1," + recipe
                        + "\nrinse,rain,1,damp,,,\n");
        Files.writeString(folder.resolve("reactions.csv"), "name,has,add,expect\nt," + test + "\n");
        Findings findings = new Findings();
        TableReader.readReactions(folder, TableReader.read(folder, findings), findings);
        return findings.all();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            hot+hot,,,          | ,hot,           | recipes.csv:2: warning: column "requires": "hot+hot" means one hot
            Wood+hot+ WOOD,,,   | ,hot,           | recipes.csv:2: warning: column "requires": "wood+wood" means one wood
            ,damp+damp+damp,,   | ,hot,           | recipes.csv:2: warning: column "unless": "damp+damp" means one damp
            damp,,damp+damp,    | ,hot,           | recipes.csv:2: warning: column "keeps": "damp+damp" means one damp
            ,,,damp+bang+damp   | ,hot,           | recipes.csv:2: warning: column "produces": "damp+damp" means one damp
            ,,,                 | damp+damp,hot,  | reactions.csv:2: warning: column "has": "damp+damp" means one damp
            ,,,                 | ,hot,damp+damp  | reactions.csv:2: warning: column "expect": "damp+damp" can never be
            """)
    void aRepeatThatCannotCountIsAWarning(String recipe, String test, String says) throws IOException {
        assertThat(findings(recipe, test)).singleElement().satisfies(found -> {
            assertThat(found.code()).isEqualTo("repeated-name");
            assertThat(found.toString()).contains(says);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ,,,bang+bang       | ,hot,bang+bang
            ,,,soot+soot       | ,damp+damp,damp
            damp,,,hot+hot     | ,hot,
            ,,,damp+rain+damp  | ,hot,
            """)
    void aRepeatThatDoesCountIsNone(String recipe, String test) throws IOException {
        assertThat(findings(recipe, test)).isEmpty();
    }
}
