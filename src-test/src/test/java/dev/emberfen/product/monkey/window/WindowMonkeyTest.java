package dev.emberfen.product.monkey.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@link WindowMonkey} once through every screen. */
@Tag("window")
class WindowMonkeyTest {
    @TempDir
    Path scratch;

    @Test
    void everyScreenOutlivesTheMonkeyAndACrashWouldBeFound() throws Exception {
        try (WindowMonkey monkey = new WindowMonkey(scratch, 1)) {
            monkey.tour(2);
            assertThat(Arrays.stream(Screen.values()).filter(Screen::hasRoute))
                    .allMatch(goal -> monkey.actions().keySet().stream().anyMatch(seen -> seen.countsAs(goal)));

            Files.createFile(scratch.resolve("crash-now"));
            assertThatThrownBy(() -> monkey.tour(1)).hasMessageContaining("asked to crash");
        }
    }
}
