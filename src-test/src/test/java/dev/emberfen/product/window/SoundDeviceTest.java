package dev.emberfen.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.product.support.VirtualDesktop;
import dev.emberfen.product.support.WatchedGame;
import dev.emberfen.product.support.WindowDriver;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests plugging in and pulling out the sound device, with the real game on a PulseAudio server of the test's own. */
@Tag("window")
class SoundDeviceTest {
    @TempDir
    Path scratch;

    @Test
    void theGamePlaysOnWithoutADeviceAndTakesUpEachThatAppears() throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(scratch)) {
            VirtualDesktop.needPrograms("pulseaudio", "pactl");
            String server = "unix:" + scratch.resolve("pulse.socket");
            String pactl = "pactl --server=" + server + " ";
            desktop.start(
                    "env",
                    "HOME=" + scratch,
                    "XDG_RUNTIME_DIR=" + scratch,
                    "pulseaudio",
                    "-n",
                    "--exit-idle-time=-1",
                    "--use-pid-file=no",
                    "-L",
                    "module-native-protocol-unix auth-anonymous=1 socket=" + scratch.resolve("pulse.socket"));
            desktop.await(pactl + "info", said -> said.contains("Server Name"));
            ProcessBuilder game = desktop.process(VirtualDesktop.java(WatchedGame.class));
            game.environment().putAll(Map.of("PULSE_SERVER", server, "ALSOFT_DRIVERS", "pulse"));
            try (WindowDriver player = new WindowDriver(desktop, scratch, game)) {
                player.click("play");
                for (int time = 0; time < 2; time++) {
                    String device = desktop.run(pactl + "load-module module-null-sink")
                            .lines()
                            .reduce((first, last) -> last)
                            .orElseThrow();
                    desktop.await(pactl + "list short sink-inputs", said -> !said.isBlank());
                    assertThat(hearsSomething(desktop, server))
                            .as("sound from device %d", time)
                            .isTrue();
                    desktop.run(pactl + "unload-module " + device);
                    int tick = player.sees().tick();
                    player.await("play go on", seen -> seen.tick() > tick + Ticks.of(1));
                }
            }
            // OpenAL says itself that it has lost a device.
            assertThat(Files.readAllLines(scratch.resolve("game.err")))
                    .hasSizeLessThan(10)
                    .allMatch(line -> line.startsWith("[ALSOFT]"));
        }
    }

    /** Listens for up to a minute of sound. */
    private static boolean hearsSomething(VirtualDesktop desktop, String server) throws IOException {
        Process recorder = desktop.process(
                        List.of("parec", "--server=" + server, "--device=null.monitor", "--latency-msec=50"))
                .start();
        try (InputStream samples = recorder.getInputStream()) {
            for (int read = 0; read < 60 * 44_100 * 4; read++) {
                if (samples.read() > 0) {
                    return true;
                }
            }
            return false;
        } finally {
            recorder.destroy();
        }
    }
}
