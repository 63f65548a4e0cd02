package dev.emberfen.game.session;
import dev.emberfen.game.proof.Catcher;

import dev.emberfen.game.proof.Bot;
import dev.emberfen.game.sim.Command;
import dev.emberfen.game.sim.SimEvent;
import dev.emberfen.game.sim.Simulation;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays the solution of whichever world it is shown, and then stands. A round of the arcade it plays as well as it can. */
public final class Autopilot {
    private @Nullable Simulation played;
    private Optional<Bot> bot = Optional.empty();
    private Optional<Catcher> catcher = Optional.empty();
private boolean finished;

    public Command command(Simulation sim) { if (played != sim) { played = sim; catcher = sim.arena().map(arena -> new Catcher(sim, Catcher.Skill.GOOD));
            bot = sim.level().solution().map(solution -> new Bot(sim, solution));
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
