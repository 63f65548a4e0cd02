package dev.emberfen.game.session.flow;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.feature.windfall.WindfallBot;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.solver.bot.Bot;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plays the solution of whichever world it is shown, and then stands. A round of the arcade it plays as well as it can. */
public final class Autopilot {
    private final Function<Level, Optional<Script>> choice;
    private @Nullable Simulation played;
    private Optional<Bot> bot = Optional.empty();
    private Optional<WindfallBot> catcher = Optional.empty();
    private boolean finished;

    public Autopilot() {
        choice = Level::solution;
    }

    /** Plays this script, and no solution. */
    public Autopilot(Script script) {
        choice = level -> Optional.of(script);
    }

    public Command command(Simulation sim) {
        if (played != sim) {
            played = sim;
            catcher = sim.arena().map(arena -> new WindfallBot(sim, WindfallBot.Difficulty.GOOD));
            bot = choice.apply(sim.level()).map(script -> new Bot(sim, script));
        }
        Optional<Command> command = catcher.map(WindfallBot::next).or(() -> bot.flatMap(Bot::next));
        finished = command.isEmpty();
        return command.orElse(Command.STAND);
    }

    public void heard(List<SimEvent> events) {
        bot.ifPresent(each -> each.observe(events));
    }

    boolean hasFinished() {
        return finished;
    }
}
