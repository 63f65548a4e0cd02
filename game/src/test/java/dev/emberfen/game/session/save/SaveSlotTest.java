package dev.emberfen.game.session.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.content.pack.PackZip;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.history.RecordedRun;
import dev.emberfen.game.workshop.files.LevelFiles;
import dev.emberfen.game.workshop.files.NewFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which save a pack gets, as it is moved, copied, renamed and replaced. */
class SaveSlotTest {
    private static final Assets ASSETS = Assets.find();
    private static final String LEVEL = "first-spark";

    @TempDir
    Path scratch;

    private Path made(String folder, String name) {
        new NewFiles(ASSETS).pack(scratch.resolve(folder), name);
        return scratch.resolve(folder);
    }

    /** As the first release made it. */
    private Path withoutId(String folder, String name) throws IOException {
        Path pack = made(folder, name);
        edit(pack.resolve("pack.yaml"), "id: .*\n", "");
        return pack;
    }

    private static void edit(Path file, String pattern, String replacement) throws IOException {
        assertThat(Files.readString(file)).containsPattern(pattern);
        Files.writeString(file, Files.readString(file).replaceFirst(pattern, replacement));
    }

    private static Pack read(Path origin) {
        return Pack.read(PackCache.folderOf(origin), ASSETS, Features.ALL, new Findings());
    }

    private static List<Level> levels(Path origin) {
        return Campaign.of(read(origin), new Findings()).all();
    }

    private DiskSaveStore store(SaveSlot slot) {
        return new DiskSaveStore(new UserHome(scratch.resolve("home")), slot, "", notice -> {
            throw new AssertionError(notice);
        });
    }

    private void win(Path origin, SaveSlot slot, String id) {
        Level level = levels(origin).get(0);
        try (DiskSaveStore saves = store(slot)) {
            saves.save(new Save(
                    List.of(id),
                    List.of("boil"),
                    level,
                    RecordedRun.of(new Attempt(level), 1, 20).attempt().saved(),
                    List.of(new HighScore(id, 7, 1, 1)),
                    List.of()));
        }
    }

    private void win(Path origin) {
        win(
                origin,
                SaveSlot.of(read(origin), origin, ASSETS),
                levels(origin).get(0).id());
    }

    private void winInFirstRelease(Path origin, String id) {
        win(origin, SaveSlot.named(SaveSlot.byPath(origin)), id);
    }

    private Save load(Path origin) {
        try (DiskSaveStore saves = store(SaveSlot.of(read(origin), origin, ASSETS))) {
            return saves.read(levels(origin));
        }
    }

    private Path zipped(Path pack, String name) throws IOException {
        return Files.write(scratch.resolve(name), PackZip.of(pack));
    }

    @Test
    void aRenamedZipKeepsItsWinsAndAnotherUnderTheOldNameHasNone() throws IOException {
        Path zip = zipped(made("tiny", "Tiny"), "tiny.zip");
        win(zip);
        Path renamed = Files.move(zip, scratch.resolve("tiny (1).zip"));
        Path other = zipped(made("other", "Tiny"), "tiny.zip");

        assertThat(load(other).won()).isEmpty();
        assertThat(load(renamed).won()).containsExactly(LEVEL);
        assertThat(load(scratch.resolve("tiny")).history()).isNotEmpty();
    }

    @Test
    void aPackWithNoIdGoesByItsNameAndKeepsItsWinsWhenGivenOne() throws IOException {
        win(withoutId("a", "Tiny"));
        Path moved = Files.move(scratch.resolve("a"), scratch.resolve("b"));
        assertThat(load(withoutId("a", "Other")).won()).isEmpty();
        assertThat(load(moved).won()).containsExactly(LEVEL);

        win(moved);
        edit(moved.resolve("pack.yaml"), "name: Tiny", "name: Tiny\nid: my-tiny");
        assertThat(load(moved).won()).containsExactly(LEVEL);
        assertThat(load(made("c", "Tiny")).won()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "campaign, ''",
        "campaign, 'id: Emberfen'",
        "campaign, 'id: campaign'",
        "windfall, 'id: windfall'",
        "examples/oil, ''"
    })
    void aCopyOfABuiltInPackNeverSharesItsSave(String folder, String id) throws IOException {
        Path builtIn = ASSETS.folder().resolve(folder);
        Path copy = scratch.resolve("copy");
        NewFiles.copy(builtIn, copy);
        edit(copy.resolve("pack.yaml"), "format: 1", "format: 1\n" + id);
        assertThat(SaveSlot.of(read(copy), copy, ASSETS).name())
                .isNotEqualToIgnoringCase(
                        SaveSlot.of(read(builtIn), builtIn, ASSETS).name());

        win(builtIn);
        assertThat(load(copy).won()).isEmpty();
        assertThat(load(builtIn).won()).hasSize(1);
    }

    @Test
    void aRenamedLevelKeepsItsWinItsScoresAndItsAttempt() {
        Path pack = made("tiny", "Tiny");
        win(pack);
        Path second = LevelFiles.rename(read(pack), read(pack).levelFile(LEVEL), "Second");
        LevelFiles.rename(read(pack), second, "Third");

        Save save = load(pack);
        assertThat(save.won()).contains("third");
        assertThat(save.scores()).contains(new HighScore("third", 7, 1, 1));
        assertThat(save.level().id()).isEqualTo("third");
        assertThat(save.history()).isNotEmpty();
    }

    @Test
    void theFirstReleasesSavesAreAdoptedWholeAndOnlyOnce() throws IOException {
        Path zip = zipped(withoutId("tiny", "My own"), "tiny.zip");
        winInFirstRelease(zip, LEVEL);
        winInFirstRelease(scratch.resolve("tiny"), "since-removed");

        assertThat(load(zip).history()).isNotEmpty();
        Save both = load(scratch.resolve("tiny"));
        assertThat(both.won()).containsExactly(LEVEL, "since-removed");
        assertThat(both.history()).isNotEmpty();
        assertThat(load(zipped(withoutId("other", "Other"), "tiny.zip")).won()).isEmpty();
    }

    @Test
    void anOldSaveIsFoundByNameIfItsPackHasMoved() throws IOException {
        Path zip = zipped(withoutId("tiny", "Tiny"), "tiny.zip");
        winInFirstRelease(zip, LEVEL);
        winInFirstRelease(withoutId("elsewhere/tiny", "Another"), "not-in-this-pack");
        assertThat(load(Files.move(zip, scratch.resolve("tiny (1).zip"))).won()).containsExactly(LEVEL);
    }

    @Test
    void anotherPacksOldSaveAtTheSamePathIsLeftAlone() throws IOException {
        Path pack = withoutId("tiny", "Tiny");
        win(ASSETS.campaign(), SaveSlot.named(SaveSlot.byPath(pack)), "kettle");
        assertThat(load(pack).won()).isEmpty();
        assertThat(SaveSlot.file(new UserHome(scratch.resolve("home")), SaveSlot.byPath(pack)))
                .exists();
    }
}
