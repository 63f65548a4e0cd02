package dev.emberfen.game.session.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HintsTest {
    private final Hints hints = new Hints(
            TestLevels.level("T@b..x.E\nneeds: [bramble]", "lift 2,0", "cast flame 5,0", "wait 30", "walk 7,0"));

    private List<SimEvent> watch() {
        List<SimEvent> events = new ArrayList<>();
        IntStream.range(0, Ticks.of(15)).forEach(tick -> events.addAll(hints.tick()));
        return events;
    }

    @Test
    void nothingIsShownUntilItIsAskedFor() {
        assertThat(watch()).isEmpty();
        assertThat(IntStream.range(0, 5)).noneMatch(hints::glows);
    }

    @Test
    void firstWhatMattersGlowsThenAGhostPlaysTheStartAndThenAllOfIt() {
        hints.ask();
        assertThat(IntStream.range(0, 5).filter(hints::glows)).containsExactly(2, 3);
        assertThat(watch()).isEmpty();
        hints.ask();
        assertThat(watch()).anyMatch(SimEvent.Cast.class::isInstance).noneMatch(SimEvent.Ended.class::isInstance);
        hints.ask();
        assertThat(watch()).anyMatch(event -> event instanceof SimEvent.Ended ended && ended.outcome() == Outcome.WON);
        assertThat(hints.ghost()).isEmpty();
    }
}
