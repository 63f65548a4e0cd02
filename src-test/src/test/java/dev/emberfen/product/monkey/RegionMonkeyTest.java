package dev.emberfen.product.monkey;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.platform.UserHome;
import dev.emberfen.product.support.Project;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@link RegionMonkey} until it has been everywhere. */
@Tag("slow")
class RegionMonkeyTest {
    @TempDir
    Path home;

    @Test
    void everyRegionOutlivesTheMonkeyAndNothingKeptIsLost() {
        RegionMonkey monkey = new RegionMonkey(new UserHome(home), Project.CAMPAIGN, 1);
        monkey.play(130);

        assertThat(monkey.visited()).containsExactlyInAnyOrderElementsOf(Project.CAMPAIGN.regions());
        assertThat(List.of(Counters.Of.REWINDS, Counters.Of.RESTARTS, Counters.Of.LOADS, Counters.Of.KILLS))
                .allSatisfy(each ->
                        assertThat(monkey.counters().get(each)).as("%s", each).isGreaterThan(10));
    }
}
