package dev.emberfen.game.session.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.RandomPlayer;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import java.util.ArrayList;
import java.util.List;

/** A run of the sandbox level with random input, with the command and the state's hash at every tick. */
public record RecordedRun(Attempt attempt, List<Command> commands, List<Long> hashes) {
    public static final Level SANDBOX = LevelReader.read(TestLevels.RELEASED.levelFile("sandbox"), TestLevels.RULES);

    public static RecordedRun of(long seed, int ticks) {
        return of(new Attempt(SANDBOX), seed, ticks);
    }

    public static RecordedRun of(Attempt attempt, long seed, int ticks) {
        RecordedRun run = new RecordedRun(
                attempt,
                new ArrayList<>(),
                new ArrayList<>(List.of(attempt.sim().hash())));
        RandomPlayer player = new RandomPlayer(seed);
        for (int tick = 0; tick < ticks; tick++) {
            run.commands.add(player.next(attempt.sim()));
            attempt.step(run.commands.get(tick));
            run.hashes.add(attempt.sim().hash());
        }
        return run;
    }

    /** Asserts that another attempt matches this run at its tick, and keeps matching under the same commands. */
    public void checkFrom(Attempt other, int ticks) {
        Simulation sim = other.sim();
        assertThat(sim.hash()).as("at tick %d", sim.tick()).isEqualTo(hashes.get(sim.tick()));
        for (int end = Math.min(commands.size(), sim.tick() + ticks); sim.tick() < end; ) {
            other.step(commands.get(sim.tick()));
            assertThat(sim.hash()).as("at tick %d", sim.tick()).isEqualTo(hashes.get(sim.tick()));
        }
    }
}
