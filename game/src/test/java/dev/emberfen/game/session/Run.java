package dev.emberfen.game.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.Monkey;
import dev.emberfen.game.Scenes;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.LevelReader;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.sim.Command;
import dev.emberfen.game.sim.Simulation;
import java.util.ArrayList;
import java.util.List;

/** The sandbox under a monkey, with what was done and the hash at every tick. */
record Run(Attempt attempt, List<Command> commands, List<Long> hashes) {
    static final Level SANDBOX =
            LevelReader.read(Assets.find().campaign().resolve("levels/sandbox.yaml"), Scenes.RULES);

    static Run of(long seed, int ticks) {
        return of(new Attempt(SANDBOX), seed, ticks);
    }

    static Run of(Attempt attempt, long seed, int ticks) {
        Run run = new Run(
                attempt,
                new ArrayList<>(),
                new ArrayList<>(List.of(attempt.sim().hash())));
        Monkey monkey = new Monkey(seed);
        for (int tick = 0; tick < ticks; tick++) {
            run.commands.add(monkey.next(attempt.sim()));
            attempt.step(run.commands.get(tick));
            run.hashes.add(attempt.sim().hash());
        }
        return run;
    }

    /** Another attempt is as this one was at its tick, and plays on as this one did. */
    void checkFrom(Attempt other, int ticks) {
        Simulation sim = other.sim();
        assertThat(sim.hash()).as("at tick %d", sim.tick()).isEqualTo(hashes.get(sim.tick()));
        for (int end = Math.min(commands.size(), sim.tick() + ticks); sim.tick() < end; ) {
            other.step(commands.get(sim.tick()));
            assertThat(sim.hash()).as("at tick %d", sim.tick()).isEqualTo(hashes.get(sim.tick()));
        }
    }
}
