package dev.emberfen.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.emberfen.game.cli.Main;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import dev.emberfen.product.support.WindowDriver;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the benchmark's window trials, and that a paused game stops drawing. No test here judges a time. */
@Tag("window")
class SpeedWindowTest {
    @TempDir
    Path scratch;

    @Test
    void benchMeasuresALevelBesideTheBareEngine() throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(scratch)) {
            CommandResult result = CommandResult.of(
                    desktop.process(VirtualDesktop.java(
                            Main.class,
                            "bench",
                            "frames",
                            "--pack",
                            Project.RELEASED.folder().toString(),
                            "--level",
                            "marsh-breath",
                            "--rounds",
                            "1",
                            "--json")),
                    scratch);
            assertThat(result.status()).as(result.err()).isZero();
            Map<String, JsonObject> figures = result.json().getAsJsonArray("figures").asList().stream()
                    .map(JsonElement::getAsJsonObject)
                    .collect(Collectors.toMap(figure -> figure.get("id").getAsString(), figure -> figure));
            assertThat(figures)
                    .containsOnlyKeys("frame-rate", "draw-calls", "slowest-frames", "first-explosion", "frame-garbage");
            assertThat(figures.get("frame-rate").keySet())
                    .containsExactly("id", "what", "value", "unit", "baseline", "least", "met");
            assertThat(figures.get("frame-rate").get("baseline").getAsDouble()).isPositive();
            assertThat(figures.get("draw-calls").get("value").getAsInt()).isBetween(10, 60);
            assertThat(scratch.resolve("home/settings.txt")).doesNotExist();
        }
    }

    @Test
    void aPausedGameStopsDrawingUntilAKeyWakesIt() throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch)) {
            player.click("play");
            player.await("play", seen -> seen.phase() == Phase.PLAYING);
            player.press("Escape");
            player.await("the pause screen", seen -> seen.phase() == Phase.PAUSED);
            Thread.sleep(4000);
            int frame = player.sees().frame();
            long began = System.nanoTime();
            Thread.sleep(3000);
            assertThat((long) player.sees().frame() - frame)
                    .isLessThanOrEqualTo(2 + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - began));
            player.press("Escape");
            player.await("play again", seen -> seen.phase() == Phase.PLAYING);
        }
    }
}
