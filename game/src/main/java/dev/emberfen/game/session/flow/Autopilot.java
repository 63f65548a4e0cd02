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

/** Plays the solution of whichever world it is shown, and then stands. A scored round is played by its mode's own bot. */
public final class Autopilot {
    private final Function<Level, Optional<Script>> choice;
    private @Nullable SimView played;
    private Optional<Bot> bot = Optional.empty();
    private Optional<Supplier<Command>> demoPlayer = Optional.empty();
    private boolean finished;

    public Autopilot() {
        choice = Level::solution;
    }

    /** Plays this script, and no solution. */
    public Autopilot(Script script) {
        choice = level -> Optional.of(script);
    }

    public Command command(SimView sim) {
        if (played != sim) {
            played = sim;
            demoPlayer = ScoredMode.of(sim.level()).map(mode -> mode.demoPlayer(sim));
            bot = choice.apply(sim.level()).map(script -> new Bot(sim, script));
        }
        Optional<Command> command = demoPlayer.map(Supplier::get).or(() -> bot.flatMap(Bot::next));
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
