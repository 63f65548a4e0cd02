package dev.emberfen.product;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.content.Level;
import dev.emberfen.game.platform.Home;
import dev.emberfen.game.platform.Logs;
import dev.emberfen.game.session.Archive;
import dev.emberfen.game.session.Attempt;
import dev.emberfen.game.session.Save;
import dev.emberfen.game.session.Stretch;
import dev.emberfen.game.sim.Outcome;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A process that saves without a pause is killed, and the next start has a save that is whole. */
class SavingTest {
    @TempDir
    Path scratch;

    /** Goes on from the save, and saves one more level as won each time. */
    public static void main(String[] arguments) {
        Logs.silenceConsole();
        Level level = Project.CAMPAIGN.level("kettle");
        List<Stretch> past = ReplayTest.solved(level).saved();
        Archive archive = new Archive(Home.ofUser(), "a", "", notice -> System.out.println(notice));
        List<String> won = new ArrayList<>(archive.load(List.of(level)).won());
        System.out.println("saving");
        while (true) {
            won.add(Integer.toString(won.size()));
            archive.save(new Save(List.copyOf(won), List.of(), level, past));
            LockSupport.parkNanos(500_000);
        }
    }

    @Test
    void aKillDuringASaveLosesNothing() throws Exception {
        Random random = new Random(1);
        Level level = Project.CAMPAIGN.level("kettle");
        int won = 0;
        for (int kill = 0; kill < Integer.getInteger("kills", 4); kill++) {
            Process process = Desktop.headless(scratch, Desktop.java(SavingTest.class))
                    .redirectErrorStream(true)
                    .start();
            assertThat(process.inputReader(StandardCharsets.UTF_8).readLine()).isEqualTo("saving");
            while (!Files.exists(scratch.resolve("home/saves/a.save"))) {
                Thread.sleep(5);
            }
            Thread.sleep(100 + random.nextInt(200));
            process.destroyForcibly().waitFor();

            try (Archive archive = new Archive(new Home(scratch.resolve("home")), "a", "", notice -> {})) {
                Save save = archive.load(List.of(level));
                assertThat(archive.notice()).isEmpty();
                assertThat(save.won()).hasSizeGreaterThanOrEqualTo(Math.max(1, won));
                assertThat(new Attempt(level, save.past()).sim().outcome()).isEqualTo(Outcome.WON);
                won = save.won().size();
            }
            assertThat(scratch.resolve("home/saves").toFile().list()).isSubsetOf("a.save", "a.save.bak");
        }
    }
}
