package dev.emberfen.game.session;

import dev.emberfen.game.proof.Bot;
import dev.emberfen.game.sim.Command;
import dev.emberfen.game.sim.SimEvent;
import dev.emberfen.game.sim.Simulation;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays the solution of whichever world it is shown, and then stands. */
public final class Autopilot {
    private @Nullable Simulation played;
    private Optional<Bot> bot = Optional.empty();
    private boolean finished;

    public Command command(Simulation sim) {
        if (played != sim) {
            played = sim;
            bot = sim.level().solution().map(solution -> new Bot(sim, solution));
        }
        Optional<Command> command = bot.flatMap(Bot::next);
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
