package dev.emberfen.game.session.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.history.RecordedRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayFolderTest {
    private static final LocalDateTime START = LocalDateTime.of(2026, 1, 1, 0, 0);

    @TempDir
    Path home;

    @Test
    void theNewestHundredAreKeptAndAnyThatWasRenamed() throws IOException {
        ReplayFolder replays = new ReplayFolder(new UserHome(home));
        Level level = TestLevels.level("@.E");
        Replay replay = Replay.of(
                level, "", RecordedRun.of(new Attempt(level), 1, 5).attempt().saved());
        replays.add(replay, START);
        Path oldest = replays.list().get(0);
        List<Path> renamed = new ArrayList<>();
        for (String ending : List.of(" best run.replay", "-2.replay", " (copy).replay")) {
            renamed.add(Files.copy(
                    oldest,
                    oldest.resolveSibling(oldest.getFileName().toString().replace(".replay", ending))));
        }
        renamed.add(Files.copy(oldest, oldest.resolveSibling("2026-01-01-000000-000-keep.replay")));
        renamed.add(Files.writeString(oldest.resolveSibling("2025-01-01-000000-000-notes.replay"), "mine"));

        IntStream.rangeClosed(1, 100).forEach(minute -> replays.add(replay, START.plusMinutes(minute)));

        assertThat(replays.list())
                .hasSize(100 + renamed.size())
                .containsAll(renamed)
                .doesNotContain(oldest);
    }
}
