package dev.emberfen.game.session.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.history.RecordedRun;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Two copies of the game with one save. */
public class SharedSaveTest {
    private static final Level FIRST = TestLevels.level("@.E");
    private static final List<Level> LEVELS = List.of(FIRST, RecordedRun.SANDBOX);

    @TempDir
    Path folder;

    private final List<Notice> notices = new CopyOnWriteArrayList<>();

    private SaveFile open() {
        SaveFile file = new SaveFile(folder.resolve("a.save"), notices::add);
        file.load(LEVELS);
        return file;
    }

    private static Save won(String... ids) {
        return new Save(List.of(ids), List.of(), FIRST, List.of());
    }

    private static List<HighScore> scores(int... points) {
        return IntStream.of(points)
                .mapToObj(score -> new HighScore("endless", score, 1, 10))
                .toList();
    }

    @Test
    void winsJournalAndScoresMergeInTheSaveAndItsBackup() {
        SaveFile one = open();
        SaveFile other = open();
        one.write(new Save(List.of("a"), List.of("boil"), FIRST, List.of(), scores(10, 10, 70), List.of()));
        other.write(new Save(List.of("b"), List.of("douse"), FIRST, List.of(), scores(10, 20, 30, 5), List.of()));
        Achievements all = other.write(new Save(List.of("b", "c"), List.of("douse"), FIRST, List.of()));

        assertThat(all)
                .isEqualTo(new Achievements(
                        List.of("a", "b", "c"), List.of("boil", "douse"), scores(10, 10, 70, 20, 30), List.of()));
        assertThat(open().load(LEVELS).achievements()).isEqualTo(all);
        assertThat(SaveHeader.read(folder.resolve("a.save.bak")).earned().won()).containsExactly("a", "b");
    }

    @Test
    void aCopyThatWasOnlyLeftOpenKeepsTheOthersAttempt() {
        SaveFile idle = open();
        open().write(new Save(
                List.of("a"),
                List.of(),
                RecordedRun.SANDBOX,
                RecordedRun.of(1, 50).attempt().saved()));
        idle.write(won());
        idle.write(won("a"));
        assertThat(open().load(LEVELS).history()).isNotEmpty();

        idle.write(won("b"));
        assertThat(open().load(LEVELS).level()).isSameAs(FIRST);
    }

    @Test
    void aSaveThatIsDamagedWhileTheGameRunsIsSetAsideAndItsBackupMerged() throws IOException {
        SaveFile one = open();
        SaveFile other = open();
        other.write(won("a"));
        other.write(won("a", "b"));
        Files.writeString(folder.resolve("a.save"), "damaged");
        assertThat(one.write(won("c")).won()).containsExactly("a", "c");
        assertThat(folder.resolve("a.save.damaged")).hasContent("damaged");
    }

    @Test
    void aRunningGameTakesInTheOthersWins() {
        UserHome home = new UserHome(folder);
        Campaign campaign =
                Campaign.of(Pack.read(Assets.find().campaign(), Assets.find(), Features.ALL, new Findings()), LEVELS);
        DiskSaveStore saves = new DiskSaveStore(home, SaveSlot.named("a"), "", notices::add);
        Session session = new Session(campaign, Optional.empty(), saves);
        try (DiskSaveStore other = new DiskSaveStore(home, SaveSlot.named("a"), "", notices::add)) {
            other.save(won(FIRST.id()));
        }
        session.saveWithReplay();
        saves.close();
        session.advance(0, 1, new Session.Driver() {
            @Override
            public Command command() {
                return Command.STAND;
            }

            @Override
            public void onEvents(List<SimEvent> events) {}
        });
        assertThat(session.progress().hasWon(FIRST)).isTrue();
    }

    /** One of the racing processes. */
    public static void main(String[] arguments) throws IOException {
        SaveFile file = new SaveFile(Path.of(arguments[0]), System.err::println);
        file.load(LEVELS);
        System.out.println("ready");
        System.in.read();
        IntStream.range(0, 60).forEach(win -> file.write(won(arguments[1] + win)));
    }

    @Test
    @Timeout(180)
    @Tag("slow")
    void processesThatWriteAtOnceLoseNothing() throws Exception {
        List<Process> games = new ArrayList<>();
        for (String name : List.of("a", "b")) {
            ProcessBuilder game = new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    getClass().getName(),
                    folder.resolve("a.save").toString(),
                    name);
            game.environment().put("CLASSPATH", System.getProperty("java.class.path"));
            games.add(game.redirectError(folder.resolve(name + ".err").toFile()).start());
        }
        for (Process game : games) {
            assertThat(game.inputReader(StandardCharsets.UTF_8).readLine()).isEqualTo("ready");
        }
        for (Process game : games) {
            game.getOutputStream().close();
        }
        for (Process game : games) {
            assertThat(game.waitFor()).isZero();
        }
        assertThat(open().load(LEVELS).won()).hasSize(120);
        assertThat(notices).isEmpty();
    }
}
