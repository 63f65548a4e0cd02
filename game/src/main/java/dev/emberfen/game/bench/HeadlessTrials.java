package dev.emberfen.game.bench;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.util.List;
import java.util.Optional;

/** The trials that need no window. Each uses one thread. */
final class HeadlessTrials {
    static final String TICK = "tick";
    static final String SLICE = "slice";
    static final String UNITS = "units";
    static final String TUMBLING = "tumbling";

    private static final int LAP = Ticks.of(10);

    /** How a level's solution went. */
    record Play(Level level, int ticks, int events, boolean blast) {}

    private HeadlessTrials() {}

    static Play solution(Level level) {
        Simulation sim = new Simulation(level);
        Bot bot = new Bot(sim, level.solution().orElseThrow());
        int count = 0;
        boolean blast = false;
        for (Optional<Command> command = bot.next(); command.isPresent(); command = bot.next()) {
            List<SimEvent> events = sim.step(command.get());
            bot.observe(events);
            count += events.size();
            blast |= events.stream().anyMatch(event -> TrialDriver.isBlast(event, level));
        }
        return new Play(level, sim.tick(), count, blast);
    }

    /** Microseconds a tick, over a lap that takes in keyframes and the record of the past. */
    static void rest(Attempt attempt, TrialReadings into) {
        long began = System.nanoTime();
        for (int tick = 0; tick < LAP; tick++) {
            attempt.step(Command.STAND);
        }
        into.add(TICK, (System.nanoTime() - began) / 1e3 / LAP);
    }

    static TrialReadings slices(Level level, double seconds) {
        Simulation sim = new Simulation(level);
        TrialReadings readings = new TrialReadings();
        while (sim.tick() < Ticks.of(seconds) || sim.isBehind()) {
            long began = System.nanoTime();
            if (sim.isBehind()) {
                sim.catchUp();
            } else {
                sim.begin(Command.STAND);
            }
            readings.add(SLICE, (System.nanoTime() - began) / 1e6);
            readings.add(UNITS, sim.lastSlice());
            readings.add(TUMBLING, (double)
                    sim.activeThings().stream().filter(Thing::isMovingPassively).count());
        }
        return readings;
    }
}
