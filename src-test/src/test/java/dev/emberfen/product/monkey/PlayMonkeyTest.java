package dev.emberfen.product.monkey;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.product.support.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@link PlayMonkey} for a few seconds in every level, with frequent rewinds, restarts and loads. */
@Tag("slow")
class PlayMonkeyTest {
    @TempDir
    Path home;

    @Test
    void everyLevelOutlivesTheMonkey() {
        try (PlayMonkey monkey = new PlayMonkey(new UserHome(home), 1)) {
            // A short campaign gets more laps, so that the counts below do not depend on its length.
            for (int visits = 0; visits < 30; visits += monkey.levels().size()) {
                monkey.lap(Ticks.of(4), Ticks.of(2));
                monkey.lap(Ticks.of(2), Ticks.of(2));
            }

            assertThat(monkey.levels())
                    .extracting(Level::id)
                    .containsAll(Project.CAMPAIGN.playableIds())
                    .containsAll(Project.pack(Project.ASSETS.windfall()).playableIds())
                    .contains("one-jar");
            assertThat(new Counters.Of[] {
                        Counters.Of.REWINDS, Counters.Of.RESTARTS, Counters.Of.LOADS, Counters.Of.STUCK_PROBES
                    })
                    .allSatisfy(each -> assertThat(monkey.counters().get(each))
                            .as("%s", each)
                            .isGreaterThan(10));
        }
    }
}
