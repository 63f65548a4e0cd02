package dev.emberfen.product.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.game.platform.UserHome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests that a game killed in the middle of saving starts again with the old state or the new, whole. */
@Tag("slow")
class KilledWhileSavingTest {
    @TempDir
    Path scratch;

    @Test
    void aKillDuringASaveLosesNothing() throws Exception {
        KillTrial trial = new KillTrial(scratch, 1);
        for (int kill = 0; kill < 4; kill++) {
            int before = trial.lastFound();
            trial.kill(kill > 0);
            assertThat(trial.lastFound()).as("the tick found").isGreaterThanOrEqualTo(before);
        }
        assertThat(trial.lastFound()).isGreaterThan(KillTrial.FIRST_TICK);
    }

    @Test
    void theTrialFailsOnASaveThatIsStaleOrTorn() throws Exception {
        KillTrial trial = new KillTrial(scratch, 1);
        assertThat(trial.checkNextStart(KillTrial.FIRST_TICK + 1)).isFalse();
        assertThatThrownBy(() -> trial.checkNextStart(KillTrial.FIRST_TICK + 2)).hasMessageContaining("the tick found");

        Path file = KillTrial.fileIn(new UserHome(scratch.resolve("home")));
        byte[] whole = Files.readAllBytes(file);
        Files.write(file.resolveSibling(file.getFileName() + ".bak"), whole);
        Files.write(file, Arrays.copyOf(whole, whole.length - 1));
        assertThatThrownBy(() -> trial.checkNextStart(KillTrial.FIRST_TICK + 1))
                .hasMessageContaining("the save is damaged");
    }
}
