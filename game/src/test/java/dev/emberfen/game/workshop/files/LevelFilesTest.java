package dev.emberfen.game.workshop.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackFiles;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelFilesTest {
    @TempDir
    Path folder;

    @BeforeEach
    void make() {
        new NewFiles(Assets.find()).pack(folder, "Tiny");
    }

    private Pack pack() {
        return Pack.read(folder, Assets.find(), Features.ALL, new Findings());
    }

    private Path rename(String id, String name) {
        return LevelFiles.rename(pack(), pack().levelFile(id), name);
    }

    @Test
    void aRenameChangesTheFileTheNameAndTheManifestAndKeepsComments() throws IOException {
        String manifest = Files.readString(folder.resolve("pack.yaml"));
        rename("first-spark", "Wet Feet");
        assertThat(Files.readString(folder.resolve("pack.yaml")))
                .isEqualTo(manifest.replace("first-spark", "wet-feet"));
        assertThat(PackFiles.levelIds(folder)).containsExactly("wet-feet");
        assertThat(Files.readString(pack().levelFile("wet-feet"))).contains("name: Wet Feet\nwas: [first-spark]\n");

        rename("wet-feet", "First Spark");
        assertThat(pack().level("first-spark").previousIds())
                .extracting(NameRef::name)
                .containsExactly("wet-feet");
    }

    @Test
    void anExtraAndAnEndingAreRenamedToo() throws IOException {
        LevelFiles.add(pack(), "toys");
        LevelFiles.add(pack(), "end");
        Files.writeString(
                folder.resolve("pack.yaml"),
                "format: 1\nname: T\nextends: emberfen\nending: end\nextras:\n  - toys.yaml # mine\nchapters: [{name: A, levels: first-spark}]\n");
        Stream.of("toys", "end", "first-spark").forEach(id -> rename(id, "new " + id));
        assertThat(List.of(pack().extras(), pack().ending(), pack().levelIds()))
                .containsExactly(List.of("new-toys"), Optional.of("new-end"), List.of("new-first-spark"));
    }

    @Test
    void aNewLevelNeverTakesAnIdThatAnotherHasHad() {
        rename("first-spark", "Other");
        assertThat(LevelFiles.add(pack(), "First Spark")).hasFileName("first-spark-2.yaml");
    }

    @Test
    void ifTheManifestCannotBeWrittenNothingChanges() throws IOException {
        byte[] level = Files.readAllBytes(pack().levelFile("first-spark"));
        Files.writeString(folder.resolve("~$pack.yaml"), "");
        assertThatThrownBy(() -> rename("first-spark", "Other")).isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> LevelFiles.add(pack(), "Other")).isInstanceOf(InvalidInputException.class);
        assertThat(PackFiles.levelIds(folder)).containsExactly("first-spark");
        assertThat(pack().levelFile("first-spark")).hasBinaryContent(level);
    }
}
