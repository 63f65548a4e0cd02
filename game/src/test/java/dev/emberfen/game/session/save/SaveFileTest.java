package dev.emberfen.game.session.save;

import static dev.emberfen.game.TestLevels.one;
import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.history.RecordedRun;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Ticks;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveFileTest {
    private static final Level FIRST = TestLevels.level("@.E");
    private static final List<Level> LEVELS = List.of(FIRST, RecordedRun.SANDBOX);

    @TempDir
    Path folder;

    private final List<Notice> notices = new ArrayList<>();

    private SaveFile open() {
        return new SaveFile(folder.resolve("a.save"), notices::add);
    }

    private List<Notice.Kind> noticeKinds() {
        return notices.stream().map(Notice::kind).toList();
    }

    /** Saves twice, having won one more level by the second time. */
    private void saveTwice() {
        SaveFile file = open();
        file.write(new Save(
                List.of("one"),
                List.of(),
                RecordedRun.SANDBOX,
                RecordedRun.of(1, 50).attempt().saved()));
        file.write(new Save(
                List.of("one", "two"),
                List.of(),
                RecordedRun.SANDBOX,
                RecordedRun.of(1, 100).attempt().saved()));
    }

    @Property(tries = 12, seed = "2")
    void aSaveAtAnyTickRestoresItsHashAndPlaysOnTheSame(@ForAll long seed) throws IOException {
        int at = 1 + new Random(seed).nextInt(Ticks.of(12));
        RecordedRun whole = RecordedRun.of(seed, at + Ticks.of(4));
        Path file = Files.createTempDirectory("emberfen").resolve("a.save");
        try {
            new SaveFile(file, notices::add)
                    .write(new Save(
                            List.of(),
                            List.of(),
                            RecordedRun.SANDBOX,
                            RecordedRun.of(seed, at).attempt().saved()));
            Save save = new SaveFile(file, notices::add).load(LEVELS);
            Attempt resumed = new Attempt(save.level(), save.history());
            assertThat(resumed.sim().tick()).isEqualTo(at);
            whole.checkFrom(resumed, Ticks.of(4));
            IntStream.range(0, 9).forEach(time -> resumed.rewind(45));
            whole.checkFrom(resumed, Ticks.of(8));
            assertThat(notices).isEmpty();
        } finally {
            Stream.of("a.save", ".a.save.lock", "")
                    .forEach(name -> file.resolveSibling(name).toFile().delete());
        }
    }

    @Test
    void itHoldsWhatIsCarriedWhatIsInFlightAndEachBuffsTime() {
        Level level = TestLevels.level("B@........\n..........\nL.........");
        Attempt attempt = new Attempt(level);
        attempt.step(Command.use(Action.LIFT, Vec3.ZERO));
        IntStream.range(0, 50).forEach(tick -> attempt.step(Command.STAND));
        attempt.step(Command.cast("whirlwind", new Vec3(9, 0, 0)));
        IntStream.range(0, 10).forEach(tick -> attempt.step(Command.STAND));
        open().write(new Save(List.of(), List.of(), level, attempt.saved()));

        Simulation sim = new Attempt(level, open().load(List.of(level)).history()).sim();

        assertThat(sim.heroState().carried()).isEqualTo(one(sim, "branch").id());
        assertThat(sim.secondsLeft(one(sim, "branch"), TestLevels.RULES.table().buff("burning")))
                .isEqualTo(4);
        assertThat(one(sim, "pot").position().y()).isGreaterThan(1.5f);
        assertThat(one(sim, "whirlwind").motion()).isInstanceOf(Motion.Flying.class);
    }

    @Property(tries = 40, seed = "3")
    void aSaveThatIsCutShortOrHasAnyByteChangedFallsBackAndSaysSo(@ForAll long seed) throws IOException {
        folder = Files.createTempDirectory("emberfen");
        notices.clear();
        saveTwice();
        Random random = new Random(seed);
        byte[] bytes = Files.readAllBytes(folder.resolve("a.save"));
        // The first ten bytes are gzip's own, and mostly mean nothing.
        bytes[10 + random.nextInt(bytes.length - 20)] ^= (byte) 0xff;
        byte[] damaged = Arrays.copyOf(bytes, random.nextBoolean() ? bytes.length : random.nextInt(bytes.length));
        Files.write(folder.resolve("a.save"), damaged);

        SaveFile file = open();
        Save save = file.load(LEVELS);
        file.write(save);

        assertThat(save.won()).containsExactly("one");
        assertThat(new Attempt(save.level(), save.history()).sim().tick()).isEqualTo(50);
        assertThat(noticeKinds()).containsExactly(Notice.Kind.SAVE_RESTORED);
        assertThat(folder.resolve("a.save.damaged")).hasBinaryContent(damaged);
        Stream.of("a.save", "a.save.bak", "a.save.damaged", ".a.save.lock", "")
                .forEach(name -> folder.resolve(name).toFile().delete());
    }

    @Test
    void withNoGoodSaveLeftItSaysSoAndStartsAfresh() throws IOException {
        Files.writeString(folder.resolve("a.save"), "");
        assertThat(open().load(LEVELS)).isEqualTo(new Save(List.of(), List.of(), FIRST, List.of()));
        assertThat(noticeKinds()).containsExactly(Notice.Kind.SAVE_LOST);
    }

    @Test
    void aSecondDamagedSaveDoesNotReplaceTheFirst() throws IOException {
        for (String damage : List.of("first", "second")) {
            Files.writeString(folder.resolve("a.save"), damage);
            open().load(LEVELS);
        }
        assertThat(folder.resolve("a.save.damaged")).hasContent("first");
        assertThat(folder.resolve("a.save.damaged-2")).hasContent("second");
    }

    @Test
    void aSaveFromANewerVersionIsRefusedAndLeftUntouched() throws IOException {
        saveTwice();
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("a.save")))) {
            out.write("{\"kind\":\"save\",\"format\":3}\nwho knows\n".getBytes(StandardCharsets.UTF_8));
        }
        byte[] newer = Files.readAllBytes(folder.resolve("a.save"));
        byte[] spare = Files.readAllBytes(folder.resolve("a.save.bak"));

        SaveFile file = open();
        file.write(file.load(LEVELS));

        assertThat(noticeKinds()).containsExactly(Notice.Kind.SAVE_NEWER);
        assertThat(folder.resolve("a.save")).hasBinaryContent(newer);
        assertThat(folder.resolve("a.save.bak")).hasBinaryContent(spare);
    }

    @ParameterizedTest
    @CsvSource({
        "'name: Sandbox', 'name: Toys # renamed', true",
        "'wait 1', 'wait 2', true",
        "'k: block', 'k: crate', false",
        "'to: 3', 'to: 4', false"
    })
    void anEditedLevelStartsAgainAndProgressIsKept(String from, String to, boolean resumes) {
        saveTwice();
        Level edited = LevelReader.read(
                Path.of("sandbox.yaml"),
                RecordedRun.SANDBOX.source().text().replace(from, to).replace("\n", "\r\n"),
                TestLevels.RULES);

        Save save = open().load(List.of(FIRST, edited));

        assertThat(save.won()).containsExactly("one", "two");
        assertThat(save.level()).isSameAs(edited);
        assertThat(save.history().isEmpty()).isEqualTo(!resumes);
        assertThat(noticeKinds()).isEqualTo(resumes ? List.of() : List.of(Notice.Kind.LEVEL_EDITED));
    }

    @Test
    void anAttemptThatCannotBeRestoredIsNotBlamedOnTheLevel() {
        open().write(new Save(
                List.of("one"),
                List.of(),
                FIRST,
                RecordedRun.of(1, 50).attempt().saved()));

        Save save = open().load(LEVELS);

        assertThat(save.won()).containsExactly("one");
        assertThat(save.history()).isEmpty();
        assertThat(noticeKinds()).containsExactly(Notice.Kind.ATTEMPT_LOST);
    }

    @Test
    void aFailedWriteLeavesTheLastSaveAndIsReportedOnce() throws IOException {
        DiskSaveStore saves = new DiskSaveStore(new UserHome(folder), SaveSlot.named("a"), "", notices::add);
        saves.save(new Save(List.of("one"), List.of(), FIRST, List.of()));
        saves.close();
        // A folder in the draft's place stops the write just as a full disk does.
        Files.createDirectories(
                folder.resolve("saves/.a.save." + ProcessHandle.current().pid() + "/in-the-way"));
        try (DiskSaveStore again = new DiskSaveStore(new UserHome(folder), SaveSlot.named("a"), "", notices::add)) {
            again.load(LEVELS);
            again.save(new Save(List.of("one", "two"), List.of(), FIRST, List.of()));
            again.save(new Save(List.of("one", "two", "three"), List.of(), FIRST, List.of()));
        }
        assertThat(noticeKinds()).containsExactly(Notice.Kind.NOT_SAVED);
        assertThat(new SaveFile(folder.resolve("saves/a.save"), notices::add)
                        .load(LEVELS)
                        .won())
                .containsExactly("one");
    }
}
