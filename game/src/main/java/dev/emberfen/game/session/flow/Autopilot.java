package dev.emberfen.game.session.flow;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.sim.ScoredMode;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.solver.bot.Bot;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays a level by itself: it follows the solution and then stands still. A scored round uses its mode's own bot. */
public final class Autopilot {
    private final Function<Level, Optional<Script>> scriptOf;
    private @Nullable SimView currentSim;
    private Optional<Bot> bot = Optional.empty();
    private Optional<Supplier<Command>> demoPlayer = Optional.empty();
    private boolean finished;

    public Autopilot() {
        scriptOf = Level::solution;
    }

    /** Plays this script instead of the level's solution. */
    public Autopilot(Script script) {
        scriptOf = level -> Optional.of(script);
    }

    public Command command(SimView sim) {
        if (currentSim != sim) {
            currentSim = sim;
            demoPlayer = ScoredMode.of(sim.level()).map(mode -> mode.demoPlayer(sim));
            bot = scriptOf.apply(sim.level()).map(script -> new Bot(sim, script));
        }
        Optional<Command> command = demoPlayer.map(Supplier::get).or(() -> bot.flatMap(Bot::next));
        finished = command.isEmpty();
        return command.orElse(Command.STAND);
    }

    public void onEvents(List<SimEvent> events) {
        bot.ifPresent(each -> each.observe(events));
    }

    boolean hasFinished() {
        return finished;
    }
}
