package dev.emberfen.game.solver.bot;

import dev.emberfen.game.sim.state.Command;
import java.util.Optional;

/** One script step in progress, which produces the bot's commands tick by tick. */
@FunctionalInterface
interface Task {
    /** The command for this tick, or nothing once the step is done. May throw {@link StepFailure}. */
    Optional<Command> next();
}
