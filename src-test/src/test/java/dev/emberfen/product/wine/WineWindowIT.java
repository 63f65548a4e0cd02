package dev.emberfen.product.wine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.WatchedGame;
import dev.emberfen.product.support.WatchedGame.Frame;
import dev.emberfen.product.support.WindowDriver;
import dev.emberfen.product.window.WindowManagerTest;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Runs the window manager's tests with Windows Java, GLFW and OpenGL under Wine. */
class WineWindowIT extends WindowManagerTest {
    @AfterEach
    void stopWine() throws Exception {
        Wine.stop();
    }

    @Override
    protected ProcessBuilder game(String... arguments) {
        return Wine.java(desktop.process(List.of()), List.of(), WatchedGame.class, arguments);
    }

    /** Windows would keep it above every other window. */
    @Override
    protected void givesWay(WindowDriver player, String other) throws Exception {
        awaitMinimised(player);
    }

    @Test
    void theInputMethodIsOnOnlyInATextField() throws Exception {
        CommandResult.of("new", scratch.resolve("tiny"));
        try (WindowDriver player = new WindowDriver(desktop, scratch, game("edit", "tiny"))) {
            player.click("levels");
            assertThat(player.sees().inputMethod()).isFalse();
            player.click("new-level");
            player.await("the input method", Frame::inputMethod);
            player.keys("Escape");
            player.await("no input method", seen -> !seen.inputMethod());
        }
    }
}
