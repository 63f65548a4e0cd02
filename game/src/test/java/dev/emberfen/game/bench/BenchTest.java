package dev.emberfen.game.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchTest {
    @Test
    void theLargeLevelIsAsLargeAsItIsSaidToBe() {
        Level alight = TestLevels.read(GeneratedLevel.text(GeneratedLevel.LARGE, true));
        assertThat(List.of(alight.terrain().width(), alight.terrain().depth())).containsOnly(256);
        assertThat(alight.placements().size()).isGreaterThan(50_000);
        assertThat(alight.placements().stream().filter(each -> each.type().is(Body::isLoose)))
                .hasSize(300);
    }

    @Test
    void aFireIsCutIntoSlicesThatFillTheirBudgetAndNoMore() {
        TrialReadings slices = HeadlessTrials.slices(TestLevels.read(GeneratedLevel.text(96, true)), 4);
        assertThat(slices.most(HeadlessTrials.UNITS)).isEqualTo(Simulation.DEFAULT_BUDGET);
        assertThat(slices.most(HeadlessTrials.TUMBLING)).isGreaterThan(20);
    }

    @Test
    void readingsSurviveTheirFile(@TempDir Path folder) throws IOException {
        TrialReadings written = new TrialReadings();
        IntStream.rangeClosed(1, 200).forEach(value -> written.add("frame", value));
        written.write(folder.resolve("readings"));
        TrialReadings read = TrialReadings.read(folder.resolve("readings"));
        assertThat(List.of(read.median("frame"), read.mean("frame"), read.worstHundredth("frame"), read.most("frame")))
                .containsExactly(100.0, 100.5, 199.5, 200.0);
    }

    @Test
    void aTargetJudgesTheRatioIfThereIsABaseline() {
        BenchResult rate = BenchResult.of("rate", "", 60, "fps");
        assertThat(rate.isMet()).isEmpty();
        assertThat(rate.atLeast(0.75).isMet()).contains(true);
        assertThat(rate.beside(100).atLeast(0.75).isMet()).contains(false);
        assertThat(rate.beside(20).atMost(3).isMet()).contains(true);
        assertThat(rate.beside(19).atMost(3).isMet()).contains(false);
    }
}
