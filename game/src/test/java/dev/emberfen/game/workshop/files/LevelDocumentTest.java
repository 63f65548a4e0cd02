package dev.emberfen.game.workshop.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelDocumentTest {
    private static final String TEXT =
            "# Caf\u00e9\nformat: 1\nname: One\nground: |\n  gggg\nthings: |\n  @..E\nsolution:\n  - walk 3,0\n";

    @TempDir
    Path scratch;

    private Path file;

    @BeforeEach
    void write() throws IOException {
        file = Files.writeString(scratch.resolve("one.yaml"), TEXT);
    }

    private LevelDocument open() {
        return new LevelDocument(
                file, TestLevels.RULES, new Drafts(new UserHome(scratch.resolve("home")), Assets.find()));
    }

    private static LevelDocument named(LevelDocument document, String name) {
        document.edit(text -> text.withText("name", name));
        return document;
    }

    private static String nameIn(LevelDocument document) {
        return document.level().orElseThrow().name();
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, false, false",
        "UTF-8, true, true",
        "UTF-16LE, true, true",
        "UTF-16BE, true, false",
        "windows-1252, false, true"
    })
    void savingKeepsTheEncodingAndLineEndings(Charset charset, boolean mark, boolean crlf) throws IOException {
        Function<String, byte[]> stored = text -> ((mark ? "\ufeff" : "")
                        + (crlf ? text.replace("\n", "\r\n").replace("1\r\n", "1  \n") : text))
                .getBytes(charset);
        Files.write(file, stored.apply(TEXT));
        LevelDocument document = named(open(), "Two");
        document.save();
        assertThat(file).hasBinaryContent(stored.apply(TEXT.replace("One", "Two")));
        document.undo();
        document.save();
        assertThat(file).hasBinaryContent(stored.apply(TEXT));
    }

    @Test
    void aCharacterOutsideTheEncodingSwitchesTheFileToUtf8() throws IOException {
        Files.writeString(file, TEXT, Charset.forName("windows-1252"));
        named(open(), "\u6c34").save();
        assertThat(TextFiles.read(file)).isEqualTo(TEXT.replace("One", "\u6c34"));
    }

    @Test
    void undoingHasNoLimit() {
        UndoHistory history = new UndoHistory("");
        IntStream.range(0, 20_000).forEach(step -> history.set("head " + step + " tail"));
        IntStream.range(0, 20_000).forEach(step -> history.undo());
        assertThat(history.text()).isEmpty();
        IntStream.range(0, 1234).forEach(step -> history.redo());
        assertThat(history.text()).isEqualTo("head 1233 tail");
    }

    @Test
    void unsavedWorkIsThereNextTimeUntilItIsSaved() {
        named(open(), "Two");
        LevelDocument again = open();
        assertThat(List.of(nameIn(again), again.isUnsaved(), again.hasConflict()))
                .containsExactly("Two", true, false);
        assertThat(file).usingCharset(StandardCharsets.UTF_8).hasContent(TEXT);
        again.save();
        assertThat(scratch.resolve("home/drafts")).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anExternalChangeIsAConflictAndNeitherVersionIsLost(boolean keepOwn) throws IOException {
        LevelDocument document = named(open(), "Mine");
        Files.writeString(file, TEXT.replace("One", "Theirs"));
        document.save();
        assertThat(document.hasConflict() && open().hasConflict()).isTrue();
        assertThat(file).content().contains("Theirs");
        document.resolveConflict(keepOwn);
        document.save();
        assertThat(file).content().contains(keepOwn ? "Mine" : "Theirs");
        document.undo();
        assertThat(nameIn(document)).isEqualTo(keepOwn ? "Theirs" : "Mine");
    }

    @Test
    void aBrokenFileLeavesTheLastGoodLevelAndADeletedOneCanBeSavedAgain() throws IOException {
        LevelDocument document = open();
        Files.writeString(file, TEXT.replace("gggg", "gg?g"));
        document.refresh();
        assertThat(document.faults()).singleElement().asString().contains("one.yaml:5");
        assertThat(List.of(nameIn(document), document.isEditable())).containsExactly("One", false);
        document.undo();
        Files.delete(file);
        document.refresh();
        document.save();
        assertThat(file).usingCharset(StandardCharsets.UTF_8).hasContent(TEXT);
    }

    @Test
    void anEditMayBreakAScriptButNotTheLevel() {
        LevelDocument document = open();
        document.edit(text -> text.resized(Direction.EAST, -1));
        assertThat(document.faults()).singleElement().asString().contains("3,0 is off the map");
        assertThatThrownBy(() -> document.editLayout(
                        level -> level.with(new Tile(0, 0), cell -> cell.withGround(Ground.DEEP_WATER.symbol()))))
                .hasMessageContaining("in deep water");
        assertThat(document.layout().at(new Tile(0, 0)).ground()).isEqualTo((int) Ground.GRASS.symbol());
    }
}
