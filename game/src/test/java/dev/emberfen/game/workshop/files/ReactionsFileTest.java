package dev.emberfen.game.workshop.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.io.TableReader;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.platform.Assets;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReactionsFileTest {
    @TempDir
    Path pack;

    private boolean addTest(String name) {
        RuleTable table = TestLevels.RULES.table();
        return new ReactionsFile(pack, Assets.find())
                .add(
                        new Reaction(
                                name,
                                List.of(table.buff("wet"), table.buff("flammable")),
                                List.of(table.buff("burning")),
                                List.of(table.buff("steam")),
                                new Place("", 0)),
                        table);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "GB18030"})
    void aRowIsAppendedInTheFilesEncodingDelimiterAndColumnOrder(Charset charset) throws IOException {
        String before =
                "\u6211\u7684\u6d4b\u8bd5\r\nExpect;owner;name;add;has;notes\r\nwet;\"me; too\";old;wet;;\u597d\u7684";
        Path file = Files.writeString(
                pack.resolve("reactions.csv"), (charset.name().contains("16") ? "\ufeff" : "") + before, charset);
        byte[] was = Files.readAllBytes(file);
        assertThat(addTest("a; b")).isTrue();
        assertThat(addTest("the same again")).isFalse();
        assertThat(Files.readAllBytes(file)).startsWith(was);
        assertThat(Files.readString(file, charset)).endsWith(before + "\r\nsteam;;\"a; b\";burning;wet+flammable;\r\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+x", "-x", "@x"})
    void aCellThatLooksLikeAFormulaStaysText(String name) {
        addTest(name);
        assertThat(pack.resolve("reactions.csv")).content().contains("\n'" + name + ",");
        assertThat(TableReader.readReactions(pack, TestLevels.RULES.table(), new Findings()))
                .extracting(Reaction::name)
                .containsExactly(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {".~lock.reactions.csv#", "~$reactions.csv"})
    void aFileThatASpreadsheetHoldsIsLeftAlone(String lock) throws IOException {
        Path file = Files.writeString(pack.resolve("reactions.csv"), "name,has,add,expect\n");
        Files.createFile(pack.resolve(lock));
        assertThatThrownBy(() -> addTest("new")).hasMessageContaining("a spreadsheet has locked this file");
        assertThat(file).hasContent("name,has,add,expect\n");
    }
}
