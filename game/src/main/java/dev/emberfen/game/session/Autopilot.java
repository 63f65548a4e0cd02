package dev.emberfen.game.session;

import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.Script;
import dev.emberfen.game.proof.Bot;
import dev.emberfen.game.proof.Catcher;
import dev.emberfen.game.sim.Command;
import dev.emberfen.game.sim.SimEvent;
import dev.emberfen.game.sim.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plays the solution of whichever world it is shown, and then stands. A round of the arcade it plays as well as it can. */
public final class Autopilot {
    private final Function<Level, Optional<Script>> choice;
    private @Nullable Simulation played;
    private Optional<Bot> bot = Optional.empty();
    private Optional<Catcher> catcher = Optional.empty();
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
            catcher = sim.arena().map(arena -> new Catcher(sim, Catcher.Skill.GOOD));
            bot = choice.apply(sim.level()).map(script -> new Bot(sim, script));
        }
        Optional<Command> command = catcher.map(Catcher::next).or(() -> bot.flatMap(Bot::next));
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
