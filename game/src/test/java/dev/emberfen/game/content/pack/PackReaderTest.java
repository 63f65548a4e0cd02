package dev.emberfen.game.content.pack;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.model.ModelLibrary;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the error messages for {@code pack.yaml}, models and YAML syntax. */
class PackReaderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            format: 1;name: P;chapters: [{name: C, levels: [two]}]      | :3: error: there is no file levels/two.yaml
            format: 1;name: P;chapters: [{name: C, levels: [one, one]}] | :3: error: the level "one" is listed twice
            format: 1;name: P;chapters: [{name: C, levels: [../one]}]   | :3: error: "../one" is not a level's id: that is its file's name in "levels", with no folder
            format: 1;name: [P]                                         | :2: error: expected a single value, not a list
            format: 1;name: P;chapters: [meadow]                        | :3: error: expected "key: value" pairs, not "meadow"
            format: 1;name: P;Name: Q                                   | :3: error: "name" is given twice
            format: 1.5                                                 | :1: error: "1.5" is not a whole number
            name: P                                                     | :1: error: "format: 1" is missing
            just words                                                  | :1: error: the file must be made of "key: value" lines, starting with "format: 1"
            `# nothing`                                                 | : error: the file is empty
            format: 1;name: P\7Q                                        | :2: error: the invisible character U+0007 is not allowed
            format: 1;chapters:;    - a;  - b                           | :4: error: this is not valid YAML: this line is not indented like the ones before it
            """)
    void manifestErrorsAreReported(String lines, String message) throws IOException {
        Files.createFile(Files.createDirectory(folder.resolve("levels")).resolve("one.yaml"));
        Path file = Files.writeString(folder.resolve("pack.yaml"), lines.replace(';', '\n'));
        assertThatThrownBy(() -> Manifest.read(folder)).hasMessage(file + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            shapes: []                                    | a part has from 1 to 400 shapes
            shapes: [{colour: ffffff}]                    | a shape is exactly one of box, ball and lathe
            shapes: [{ball: 1, colour: white}]            | "white" is not a colour; write six hex digits, as in 8fc866
            shapes: [{ball: 1, colour: []}]               | give one colour, or two as [bottom, top]
            shapes: [{box: [1, 2], colour: ffffff}]       | expected 3 numbers, not 2
            shapes: [{lathe: [[1, 0]], colour: ffffff}]   | a lathe needs from 2 to 32 points, each [radius, height]
            shapes: [{ball: "0,5", colour: ffffff}]       | "0,5" is not a number; write a decimal point
            shapes: [{ball: 1, colour: ffffff, glow: 2}]  | expected true or false, not "2"
            """)
    void modelErrorsAreReported(String line, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("blob.yaml"), "format: 1\n" + line);
        assertThatThrownBy(() -> new ModelLibrary(List.of(), folder).get("blob"))
                .hasMessage(file + ":2: error: " + message);
    }

    @Test
    void missingAndEmptyFilesAreReported() throws IOException {
        Path model = Files.writeString(folder.resolve("blob.yaml"), "format: 1");
        ModelLibrary models = new ModelLibrary(List.of(), folder);
        assertThatThrownBy(() -> models.get("blob"))
                .hasMessage(model + ":1: error: a model needs \"shapes\" or \"parts\"");
        assertThatThrownBy(() -> models.get("tuft")).hasMessage("models/tuft.yaml: error: no such file");
        assertThatThrownBy(() -> new Pack(
                                folder,
                                new PackId("p", false),
                                "P",
                                TestLevels.RULES,
                                new ThemeLibrary(Assets.find(), TestLevels.RULES),
                                List.of(),
                                List.of(),
                                Optional.empty(),
                                List.of(),
                                List.of())
                        .playableIds())
                .hasMessage(folder.resolve("pack.yaml") + ": error: the pack lists no levels");
        assertThatThrownBy(() -> PackCache.folderOf(model))
                .hasMessage(model + ": error: this is a file, where a folder is needed");
        assertThatThrownBy(() -> LevelReader.read(folder, TestLevels.RULES))
                .hasMessage(folder + ": error: this is a folder, where a file is needed");
        assertThatThrownBy(() -> new PackCache(Assets.find(), Features.ALL, new Findings())
                        .locate(folder.toString(), Optional.empty()))
                .hasMessage(folder + ": error: this is a folder, where a level is needed");
        assertThatThrownBy(() -> AtomicFiles.write(model.resolve("inside"), new byte[0]))
                .hasMessage(model.resolve("inside") + ": error: cannot write the file: its folder cannot be made");
    }
}
