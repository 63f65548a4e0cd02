package dev.emberfen.game.workshop.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.Fingerprints;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.save.SaveSlot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests that drafts survive moving and copying a pack, and two workshops being open at once. */
class DraftsTest {
    private static final String LEVEL = "levels/first-spark.yaml";

    @TempDir
    Path scratch;

    private Path made(String folder) {
        new NewFiles(Assets.find()).pack(scratch.resolve(folder), "Tiny");
        return scratch.resolve(folder);
    }

    private LevelDocument open(Path level) {
        return new LevelDocument(
                level, TestLevels.RULES, new Drafts(new UserHome(scratch.resolve("home")), Assets.find()));
    }

    private static LevelDocument named(LevelDocument document, String name) {
        document.edit(text -> text.withText("name", name));
        return document;
    }

    /** The name in its unsaved work, or nothing if it has none. */
    private String unsavedName(Path level) {
        LevelDocument document = open(level);
        return document.isUnsaved() ? document.level().orElseThrow().name() : "";
    }

    @Test
    void aDraftFollowsAMovedPackAndNotItsPath() throws IOException {
        named(open(made("a").resolve(LEVEL)), "Mine");
        Path moved = Files.move(scratch.resolve("a"), scratch.resolve("b"));
        assertThat(unsavedName(made("a").resolve(LEVEL))).isEmpty();
        assertThat(unsavedName(moved.resolve(LEVEL))).isEqualTo("Mine");
    }

    @Test
    void aDraftFollowsAPackThatIsMovedWhileOpen() throws IOException {
        LevelDocument document = named(open(made("a").resolve(LEVEL)), "Mine");
        Path moved = Files.move(scratch.resolve("a"), scratch.resolve("b"));
        document.refresh();
        LevelDocument again = open(moved.resolve(LEVEL));
        assertThat(List.of(again.level().orElseThrow().name(), again.hasConflict()))
                .containsExactly("Mine", false);
    }

    @Test
    void aDraftStaysWithTheOriginalOfACopy() {
        named(open(made("a").resolve(LEVEL)), "Mine");
        NewFiles.copy(scratch.resolve("a"), scratch.resolve("copy"));
        assertThat(unsavedName(scratch.resolve("copy").resolve(LEVEL))).isEmpty();
        assertThat(unsavedName(scratch.resolve("a").resolve(LEVEL))).isEqualTo("Mine");
    }

    @Test
    void aDraftFollowsALevelThatIsRenamedByHand() throws IOException {
        Path level = made("a").resolve(LEVEL);
        named(open(level), "Mine");
        Path renamed = Files.move(level, level.resolveSibling("other.yaml"));
        assertThat(unsavedName(renamed)).isEqualTo("Mine");
        Files.writeString(renamed, "was: first-spark\n", StandardOpenOption.APPEND);
        assertThat(open(renamed).hasConflict()).isTrue();
    }

    @Test
    void aDraftFollowsALevelInNoPack() throws IOException {
        Path level = Files.copy(made("a").resolve(LEVEL), scratch.resolve("loose.yaml"));
        named(open(level), "Mine");
        assertThat(unsavedName(Files.move(level, scratch.resolve("moved.yaml"))))
                .isEqualTo("Mine");
    }

    @Test
    void twoWorkshopsOnOneLevelLoseNeithersWork() {
        Path level = made("a").resolve(LEVEL);
        LevelDocument one = open(level);
        LevelDocument other = open(level);
        LevelDocument idle = open(level);
        named(one, "One");
        named(other, "Other");
        idle.refresh();

        LevelDocument first = open(level);
        first.save();
        LevelDocument second = open(level);
        assertThat(second.hasConflict()).isTrue();
        assertThat(Stream.of(first, second)
                        .map(each -> each.level().orElseThrow().name()))
                .containsExactlyInAnyOrder("One", "Other");
    }

    @Test
    void aFormat1DraftFollowsItsPackOnceThatHasBeenOpened() throws IOException {
        Path level = made("a").resolve(LEVEL);
        String saved = Files.readString(level);
        Files.writeString(
                Files.createDirectories(scratch.resolve("home/drafts")).resolve(SaveSlot.byPath(level) + ".yaml"),
                "# Emberfen draft, format 1, of " + Fingerprints.of(saved) + "\n"
                        + saved.replaceFirst("name: .*", "name: Mine"));
        assertThat(new Drafts(new UserHome(scratch.resolve("home")), Assets.find()).levelsWithDrafts(List.of(level)))
                .containsExactly(level);
        assertThat(unsavedName(
                        Files.move(scratch.resolve("a"), scratch.resolve("b")).resolve(LEVEL)))
                .isEqualTo("Mine");
    }
}
