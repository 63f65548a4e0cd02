package dev.emberfen.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.product.support.VirtualDesktop;
import dev.emberfen.product.support.WatchedGame.Frame;
import dev.emberfen.product.support.WindowDriver;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests undo, speeding up, looking, zooming and hints in the real window, on keys, pad and pointer. */
@Tag("window")
class AidsWindowTest {
    private static final String LEVEL = """
            format: 1
            ground: |
              gggggggg
              gggggggg
            things: |
              b@...x.E
              ..f..T..
            legend: {b: branch, f: campfire, x: bramble, T: tree}
            solution: ["lift 0,0", "strike 2,1", "throw 4,0", wait 8, "walk 7,0"]
            """;

    /** A way to use the controls, which are named as their buttons on the screen are. */
    private interface Device {
        void set(String control, boolean down) throws Exception;
    }

    @TempDir
    Path scratch;

    private static Device device(String name, VirtualDesktop desktop, WindowDriver player) {
        Map<String, String> keys = Map.of(
                "hands",
                "e",
                "rewind",
                "z",
                "fast",
                "x",
                "look",
                "c",
                "hint",
                "h",
                "hint.close",
                "Escape",
                "hint.pause",
                "Return");
        Map<String, String> pad = Map.of(
                "hands",
                "a",
                "rewind",
                "lt",
                "fast",
                "b",
                "look",
                "lb",
                "hint",
                "rs",
                "hint.close",
                "b",
                "hint.pause",
                "a");
        return switch (name) {
            case "keys" -> (control, down) -> desktop.xdotool((down ? "keydown " : "keyup ") + keys.get(control));
            case "pad" -> (control, down) -> player.padForAFrame(down ? "0 0 pad-" + pad.get(control) : "0 0");
            default ->
                (control, down) -> {
                    if (down) {
                        player.pointAtButton(control);
                    }
                    desktop.xdotool((down ? "mousedown" : "mouseup") + " 1");
                };
        };
    }

    private static void tap(Device device, String control) throws Exception {
        device.set(control, true);
        device.set(control, false);
    }

    private static float tileWidth(Frame seen) {
        return seen.axes().get(1).minus(seen.axes().get(0)).length();
    }

    @ParameterizedTest
    @ValueSource(strings = {"keys", "pad", "pointer"})
    void eachAidWorks(String name) throws Exception {
        Path level = Files.writeString(scratch.resolve("aids.yaml"), LEVEL);
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch, level.toString())) {
            Device device = device(name, desktop, player);
            player.resize(800, 450);
            player.click("play");
            player.on(Phase.PLAYING);

            tap(device, "hands");
            player.await("the branch in hand", seen -> seen.carrying() && !seen.busy());
            tap(device, "rewind");
            player.await("the lift undone", seen -> !seen.carrying());

            looksWithTimeStopped(device, player);
            runsFast(device, player);
            zooms(name, desktop, player);
            watchesHints(device, player);
            assertThat(scratch.resolve("home/logs/game-0.log")).content().doesNotContain("SEVERE");
        }
    }

    private static void looksWithTimeStopped(Device device, WindowDriver player) throws Exception {
        device.set("look", true);
        player.waitFrames(4);
        int stopped = player.sees().tick();
        player.waitFrames(20);
        assertThat(player.sees().tick()).isEqualTo(stopped);
        assertThat(player.sees().badges()).as("the campfire's state").isPositive();
        device.set("look", false);
        player.await("time run again", seen -> seen.tick() > stopped);
    }

    /** At the usual speed the game can fall behind the clock, but never get ahead of it. */
    private static void runsFast(Device device, WindowDriver player) throws Exception {
        device.set("fast", true);
        long began = System.nanoTime();
        int from = player.sees().tick();
        player.await(
                "time ahead of the clock",
                seen -> seen.tick() - from > Ticks.of(1 + (System.nanoTime() - began) / 1e9));
        device.set("fast", false);
    }

    private static void zooms(String name, VirtualDesktop desktop, WindowDriver player) throws Exception {
        player.steady();
        float whole = tileWidth(player.sees());
        switch (name) {
            case "keys" -> player.keys("equal", "equal");
            case "pad" -> player.pad("0 0 pad-lb second-up");
            default -> desktop.xdotool("click 4 click 4");
        }
        player.await("a closer view", seen -> tileWidth(seen) > whole * 1.2f);
        if (name.equals("pad")) {
            player.pad("0 0");
        }
    }

    private static void watchesHints(Device device, WindowDriver player) throws Exception {
        tap(device, "hint");
        player.waitFrames(3);
        assertThat(player.sees().phase()).isEqualTo(Phase.PLAYING);
        tap(device, "hint");
        player.await(
                "the key moment",
                seen -> seen.phase() == Phase.HINT && seen.burning().contains("branch"));

        // Sooner, it would be taken for a double press.
        Thread.sleep(1600);
        tap(device, "hint");
        player.await("the whole solution", seen -> !seen.buttons().containsKey("hint") && seen.carrying());
        tap(device, "hint.pause");
        player.waitFrames(4);
        int paused = player.sees().tick();
        player.waitFrames(10);
        assertThat(player.sees().tick()).isEqualTo(paused);
        tap(device, "hint.pause");
        player.await(
                "the brambles burn in the second world", seen -> seen.burning().contains("bramble"));

        tap(device, "hint.close");
        Frame back = player.on(Phase.PLAYING);
        assertThat(back.burning()).containsExactly("campfire");
    }
}
