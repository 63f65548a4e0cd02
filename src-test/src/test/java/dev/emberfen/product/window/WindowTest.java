package dev.emberfen.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.cli.Main;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import dev.emberfen.product.support.WatchedGame;
import dev.emberfen.product.support.WindowDriver;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests playing the game in its real window, on a machine with no sound device unless a test gives it one. */
@Tag("window")
class WindowTest {
    @TempDir
    Path scratch;

    private static Vec3 ground(float x, float z) {
        return new Vec3(x, Terrain.STEP + 0.05f, z);
    }

    @Test
    void realKeysAndClicksLeadFromTheTitleScreenToAFinishedLevel() throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch)) {
            assertThat(player.windowTitle()).isEqualTo("Emberfen");
            player.click("play");
            player.await("play", seen -> seen.phase() == Phase.PLAYING);

            player.walkTo(5, 12);
            player.press("Escape");
            int pausedAt = player.await("the pause screen", seen -> seen.phase() == Phase.PAUSED)
                    .tick();
            player.waitFrames(10);
            assertThat(player.sees().tick()).isEqualTo(pausedAt);
            player.resize(1000, 640);
            player.click("restart");
            player.await(
                    "a fresh start",
                    seen -> seen.phase() == Phase.PLAYING && seen.hero().x() == 4);

            player.walkTo(7, 12.15f);
            player.press("e");
            player.await("the branch in hand", WatchedGame.Frame::carrying);
            player.walkTo(5.8f, 11.6f);
            player.walkTo(5.8f, 11);
            player.click(ground(7, 11), 1);
            player.await("the branch alight", seen -> seen.burning().contains("branch"));
            player.await("the hero at rest", seen -> !seen.busy());
            player.point(ground(3, 10));
            player.press("f");
            player.await("the grass alight", seen -> seen.burning().contains("dry-grass"));
            player.walkTo(5, 10);
            player.walkTo(4.8f, 7);
            player.await(
                    "the way clear",
                    seen -> !seen.things().contains("bramble") && !seen.things().contains("dry-grass"));
            player.walkTo(6.4f, 4);
            player.walkTo(6.1f, 2);
            player.walkTo(6, 1);
            player.await("the level won", seen -> seen.phase() == Phase.WON);
            assertThat(player.windowTitle()).isEqualTo("Level complete - The Long Fuse - Emberfen");

            player.press("Return");
            player.await("the next level", seen -> seen.level().equals("hot-wool") && seen.phase() == Phase.PLAYING);
            player.press("Escape");
            player.click("quit");
            assertThat(player.ending()).isEqualTo(new CommandResult(0, "", ""));
            assertThat(scratch.resolve("home/logs/game-0.log")).content().doesNotContain("SEVERE");
        }
    }

    @Test
    void aPackWithNoRegionsIsPlayedFromItsListToItsLastSceneAndTheCredits() throws Exception {
        Path pack = Project.copyOfReleased(scratch);
        List<String> required = Project.RELEASED.levelIds().subList(0, 3);
        Files.writeString(
                pack.resolve("pack.yaml"),
                "format: 1\nname: Three\nchapters: [{name: Meadow, levels: " + required + "}]\nending: homecoming\n");
        Files.createFile(scratch.resolve("play-solutions"));
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch, "play", pack.toString())) {
            player.resize(800, 450);
            player.click("play");

            for (String level : required) {
                player.await(
                        level + " won",
                        seen -> seen.level().equals(level)
                                && seen.phase() == Phase.WON
                                && seen.buttons().containsKey("replay"));
                player.press("Return");
            }
            player.await(
                    "the last scene",
                    seen -> seen.phase() == Phase.ENDING && seen.level().equals("homecoming"));
            player.await("its end", seen -> seen.buttons().containsKey("credits"));
            player.click("credits");
            player.on(Phase.CREDITS);
            assertThat(player.windowTitle()).isEqualTo("Credits - Emberfen");
            assertThat(scratch.resolve("home/logs/game-0.log")).content().doesNotContain("SEVERE");
        }
    }

    @Test
    void aFireIsRewoundAndThenLitAgainQuitAndResumedAndItsReplayChecks() throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(scratch).withSound()) {
            WatchedGame.Frame left;
            try (WindowDriver player = new WindowDriver(desktop, scratch, "sandbox")) {
                player.click("play");
                player.await("play", seen -> seen.phase() == Phase.PLAYING && seen.tick() > 30);
                for (int time = 0; time < 2; time++) {
                    player.point(ground(1, 6));
                    player.press("5");
                    player.await("the brambles alight", seen -> seen.burning().contains("bramble"));
                    if (time == 0) {
                        player.hold("z", "the start", seen -> seen.tick() == 0);
                        assertThat(player.sees().burning()).containsExactly("campfire");
                    }
                }
                player.press("Escape");
                left = player.await("the pause screen", seen -> seen.phase() == Phase.PAUSED);
                player.terminate();
                assertThat(player.ending().err()).isEmpty();
            }
            try (WindowDriver player = new WindowDriver(desktop, scratch, "sandbox")) {
                player.click("continue");
                player.await("the level held still", seen -> seen.phase() == Phase.READY);
                player.waitFrames(10);
                assertThat(player.sees().tick()).isEqualTo(left.tick());
                assertThat(player.sees().burning()).isEqualTo(left.burning()).contains("bramble");
                player.hold("d", "play", seen -> seen.phase() == Phase.PLAYING);
                player.await("the brambles gone", seen -> !seen.things().contains("bramble"));
            }
            CommandResult check =
                    CommandResult.of(desktop.process(VirtualDesktop.java(Main.class, "replay", "--check")), scratch);
            assertThat(check)
                    .isEqualTo(new CommandResult(0, "sandbox: all " + left.tick() + " ticks are as recorded\n", ""));
        }
    }

    @Test
    void aCrashLeavesALogAndAReplayAndSaysWhere() throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch)) {
            player.click("play");
            player.await("play", seen -> seen.phase() == Phase.PLAYING);
            player.walkTo(5, 12);
            Files.createFile(scratch.resolve("crash-now"));
            Path logs = scratch.resolve("home/logs");
            assertThat(player.ending().err())
                    .contains(
                            logs.resolve("crash.log").toString(),
                            logs.resolve("crash.replay").toString())
                    .hasLineCount(1);
            assertThat(logs.resolve("crash.log")).content().contains("asked to crash");
            assertThat(CommandResult.onReleased("replay", "--check", logs.resolve("crash.replay"))
                            .out())
                    .contains("are as recorded");
        }
    }

    @Test
    void aShotShowsTheLevelAtTheMomentAskedFor() throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(scratch)) {
            assertThat(fieryPixels(desktop, "9"))
                    .isGreaterThan(2 * fieryPixels(desktop, "0"))
                    .isGreaterThan(500);
        }
    }

    private int fieryPixels(VirtualDesktop desktop, String seconds) throws Exception {
        CommandResult result = CommandResult.of(
                desktop.process(VirtualDesktop.java(
                        Main.class,
                        "shot",
                        Project.RELEASED.levelFile("long-fuse").toString(),
                        "--out",
                        "shot.png",
                        "--at",
                        seconds,
                        "--size",
                        "640x360")),
                scratch);
        assertThat(result).isEqualTo(new CommandResult(0, "wrote shot.png\n", ""));
        BufferedImage picture = ImageIO.read(scratch.resolve("shot.png").toFile());
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(640, 360);
        return (int) Arrays.stream(picture.getRGB(0, 0, 640, 360, null, 0, 640))
                .filter(rgb -> ((rgb >> 16) & 0xff) > 240 && (rgb & 0xff) < 90)
                .count();
    }

    @Test
    void withNoOpenGlTheGameSaysWhatItNeeds() throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(scratch, "1280x720", "-extension", "GLX")) {
            CommandResult result = CommandResult.of(desktop.process(VirtualDesktop.java(Main.class)), scratch);
            assertThat(result.status()).isEqualTo(1);
            assertThat(result.err())
                    .startsWith("emberfen: error: the game needs OpenGL 3.3")
                    .hasLineCount(1);
        }
    }

    @Test
    void withNoDisplayTheGameSaysWhatItNeeds() throws Exception {
        VirtualDesktop.need(System.getProperty("os.name").equals("Linux"), "only Linux can be started with no display");
        CommandResult result = CommandResult.of(
                VirtualDesktop.headless(scratch, VirtualDesktop.java(Main.class, "play", Project.anyLevel())), scratch);
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err())
                .startsWith("emberfen: error: the game needs a display")
                .hasLineCount(1);
    }
}
