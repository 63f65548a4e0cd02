package dev.emberfen.product.monkey;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.sim.state.Ticks;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The long trial in brief: a few seconds of every level, with bouts short enough for all to happen in them. */
class PlayMonkeyTest {
    @TempDir
    Path home;

    @Test
    void everyLevelOutlivesTheMonkey() {
        try (PlayMonkey monkey = new PlayMonkey(new UserHome(home), 1)) {
            monkey.lap(Ticks.of(4), Ticks.of(2));
            monkey.lap(Ticks.of(2), Ticks.of(2));

            assertThat(monkey.levels())
                    .hasSizeGreaterThanOrEqualTo(35)
                    .extracting(Level::id)
                    .contains("sandbox", "endless", "two-minutes", "one-jar");
            assertThat(new Counters.Of[] {
                        Counters.Of.REWINDS, Counters.Of.RESTARTS, Counters.Of.LOADS, Counters.Of.STUCK_PROBES
                    })
                    .allSatisfy(each ->
                            assertThat(monkey.tally().get(each)).as("%s", each).isGreaterThan(10));
        }
    }
}
