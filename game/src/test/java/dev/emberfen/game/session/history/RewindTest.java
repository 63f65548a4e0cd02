package dev.emberfen.game.session.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RewindTest {
    @Property(tries = 6, seed = "1")
    void rewindingToAnyTickRestoresItsHashAndPlaysOnTheSame(@ForAll long seed) {
        RecordedRun run = RecordedRun.of(seed, Ticks.of(15));
        Random random = new Random(seed);
        for (int time = 0; time < 40; time++) {
            int from = run.attempt().sim().tick();
            RewindStep rewound = run.attempt().rewind(1 + random.nextInt(random.nextInt(6) == 0 ? 150 : 50));
            assertThat(run.attempt().sim().tick()).isEqualTo(from - rewound.ticks());
            run.checkFrom(run.attempt(), random.nextInt(3) * 20);
        }
        run.checkFrom(run.attempt(), Ticks.of(15));
    }

    @Test
    void tickByTickItGoesAllTheWayBackAndRecallsEachEventOnce() {
        Attempt attempt = new Attempt(TestLevels.level("@..fGG,,c"));
        long start = attempt.sim().hash();
        List<String> happened = new ArrayList<>();
        for (int tick = 1; tick <= 400; tick++) {
            attempt.step(Command.STAND)
                    .forEach(event -> happened.add(attempt.sim().tick() + " " + event));
        }
        List<String> recalled = new ArrayList<>();
        for (int tick = 400; tick > 0; tick--) {
            assertThat(attempt.sim().tick()).isEqualTo(tick);
            for (RewindStep.PastEvents memory : attempt.rewind(1).pastEvents()) {
                int when = tick - memory.ticksAgo();
                memory.events().forEach(event -> recalled.add(when + " " + event));
            }
        }
        assertThat(attempt.rewind(1).ticks()).isZero();
        assertThat(attempt.sim().hash()).isEqualTo(start);
        assertThat(recalled).isNotEmpty().containsExactlyInAnyOrderElementsOf(happened);
    }

    @Test
    void itGoesBackThroughARestart() {
        RecordedRun run = RecordedRun.of(4, 200);
        run.attempt().restart();
        RecordedRun.of(run.attempt(), 5, 10);
        assertThat(run.attempt().rewind(30))
                .extracting(RewindStep::ticks, RewindStep::cut)
                .containsExactly(10, false);
        assertThat(run.attempt().rewind(30))
                .extracting(RewindStep::ticks, RewindStep::cut)
                .containsExactly(30, true);
        assertThat(run.attempt().sim().tick()).isEqualTo(170);
        run.checkFrom(run.attempt(), 30);
    }

    @Test
    void pastTheMemoryCapOldHistoryIsThinnedAndTheRestStillMatches() {
        RecordedRun run = RecordedRun.of(new Attempt(RecordedRun.SANDBOX, 250_000), 7, Ticks.of(120));
        assertThat(run.attempt().bytes()).isBetween(100_000L, 250_000L);
        List<Integer> cuts = new ArrayList<>();
        while (run.attempt().sim().tick() > 0) {
            if (run.attempt().rewind(50).cut()) {
                cuts.add(run.attempt().sim().tick());
            }
            run.checkFrom(run.attempt(), 0);
        }
        assertThat(cuts).isNotEmpty().allMatch(tick -> tick < Ticks.of(110));
    }
}
