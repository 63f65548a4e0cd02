package dev.emberfen.game.solver.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests how a trace collapses repeated lines. */
class TraceLogTest {
    private final List<String> lines = new ArrayList<>();
    private final TraceLog log = new TraceLog(line -> lines.add(line.strip().replaceAll(" +", " ")));

    @Test
    void aFlickerIsCountedAndItsLastLineIsHowItEnded() {
        log.event(0, 1, "lamp +lit");
        for (int second = 1; second < 10; second += 2) {
            log.event(Ticks.of(second), 1, "lamp -lit");
            log.event(Ticks.of(second + 1), 1, "lamp +lit");
        }
        log.flush();
        assertThat(lines)
                .containsExactly(
                        "0.00 lamp +lit",
                        "1.00 lamp -lit",
                        "9.00 lamp -lit (5 times since 1.00)",
                        "10.00 lamp +lit (6 times since 0.00)");
    }

    @Test
    void aStepAPauseOrAnotherThingStartsANewCount() {
        List.of(0, 1, 2, 6).forEach(second -> log.event(Ticks.of(second), 1, "pot boils"));
        log.event(Ticks.of(6), 2, "pot boils");
        log.event(Ticks.of(7), 1, "pot boils");
        log.step(Ticks.of(7), "wait 1");
        log.event(Ticks.of(8), 1, "pot boils");
        log.flush();
        assertThat(lines)
                .containsExactly(
                        "0.00 pot boils",
                        "2.00 pot boils (3 times since 0.00)",
                        "6.00 pot boils",
                        "6.00 pot boils",
                        "7.00 pot boils",
                        "7.00 > wait 1",
                        "8.00 pot boils");
    }
}
