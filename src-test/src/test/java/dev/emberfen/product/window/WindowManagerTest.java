package dev.emberfen.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.VirtualDesktop;
import dev.emberfen.product.support.WatchedGame;
import dev.emberfen.product.support.WindowDriver;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the window under a real window manager: minimised, restored, full screen and out of focus. */
@Tag("window")
public class WindowManagerTest {
    @TempDir
    public Path scratch;

    public VirtualDesktop desktop;

    @BeforeEach
    void openDesktop() throws Exception {
        desktop = new VirtualDesktop(scratch, "1366x768");
        VirtualDesktop.needPrograms("xprop", "xmessage");
        desktop.start("openbox");
        desktop.await("xprop -root _NET_SUPPORTING_WM_CHECK", said -> said.contains("window id"));
        Files.createDirectories(scratch.resolve("home"));
        Files.writeString(scratch.resolve("home/settings.txt"), "size = 960x540\n");
    }

    @AfterEach
    void closeDesktop() throws Exception {
        if (desktop != null) {
            desktop.close();
        }
    }

    protected ProcessBuilder game(String... arguments) throws Exception {
        return desktop.process(VirtualDesktop.java(WatchedGame.class, arguments));
    }

    public void awaitMinimised(WindowDriver player) throws Exception {
        desktop.await("xprop -id " + player.window() + " WM_STATE", said -> said.contains("Iconic"));
    }

    private void minimiseAndRestore(WindowDriver player) throws Exception {
        desktop.xdotool("windowminimize " + player.window());
        awaitMinimised(player);
        player.waitFrames(5);
        desktop.xdotool("windowactivate --sync " + player.window());
        // Openbox slides the window back to its place, and a click aimed meanwhile would miss.
        Thread.sleep(500);
        player.waitFrames(5);
        assertThat(player.await("the old size", seen -> seen.width() == 960).height())
                .isEqualTo(540);
    }

    @Test
    void playPausesWhenMinimisedAndGoesOnWhenRestored() throws Exception {
        try (WindowDriver player = new WindowDriver(desktop, scratch, game())) {
            player.click("play");
            player.on(Phase.PLAYING);
            minimiseAndRestore(player);
            player.on(Phase.PAUSED);
            player.keys("Escape");
            Vec3 start = player.on(Phase.PLAYING).hero();
            player.hold("d", "the hero walk", seen -> seen.hero().minus(start).length() > 0.3f);
            assertThat(player.sees().inputMethod()).isFalse();
        }
    }

    @Test
    void theWorkshopCanBeMinimisedAndRenamesALevel() throws Exception {
        CommandResult.of("new", scratch.resolve("tiny"));
        try (WindowDriver player = new WindowDriver(desktop, scratch, game("edit", "tiny"))) {
            minimiseAndRestore(player);
            player.click("levels");
            player.type("rename-level", "wet feet");
            player.await("the new id", seen -> seen.level().equals("wet-feet"));
            assertThat(scratch.resolve("tiny/levels/wet-feet.yaml")).content().contains("was: [first-spark]");
        }
    }

    @Test
    void fullScreenGivesWayToAnotherWindowAndComesBack() throws Exception {
        Files.writeString(scratch.resolve("home/settings.txt"), "screen = full\n", StandardOpenOption.APPEND);
        try (WindowDriver player = new WindowDriver(desktop, scratch, game())) {
            player.await("full screen", seen -> seen.width() == 1366 && seen.height() == 768);
            desktop.start("xmessage", "-title", "Other", "hello");
            String other = desktop.await("xdotool search --onlyvisible --name Other", said -> !said.isBlank());
            desktop.xdotool("windowactivate --sync " + other);
            givesWay(player, other);
            desktop.xdotool("windowactivate --sync " + player.window());
            player.waitFrames(5);
            player.await("full screen again", seen -> seen.width() == 1366 && seen.height() == 768);
            player.click("play");
            player.on(Phase.PLAYING);
        }
    }

    protected void givesWay(WindowDriver player, String other) throws Exception {
        desktop.await(
                "xprop -root _NET_CLIENT_LIST_STACKING",
                said -> said.strip().endsWith(Long.toHexString(Long.parseLong(other))));
    }

    @Test
    void nativeLibrariesAreUnpackedIntoTheHomeAlone() throws Exception {
        try (WindowDriver player = new WindowDriver(desktop, scratch, game())) {
            player.waitFrames(2);
            assertThat(scratch.resolve("home/natives").toFile().list())
                    .anyMatch(name -> name.matches("(lib)?lwjgl\\.(so|dll)"))
                    .anyMatch(name -> name.contains("glfw"))
                    .anyMatch(name -> name.contains("jemalloc"));
        }
    }
}
