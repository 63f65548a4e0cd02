package dev.emberfen.game.solver.bot;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Plays a level's script by producing the same commands as a player's input would. It only reads the simulation. */
public final class Bot {
    private final SimView sim;
    private final Script script;
    private final Tasks tasks;
    private final CalmWatcher calm;
    private int line;
    private @Nullable Task task;
    private @Nullable Diagnostic failure;

    public Bot(SimView sim, Script script) {
        this(sim, script, false);
    }

    /** A {@code failFast} bot gives up at once when there is no path, instead of waiting for one to open. */
    public Bot(SimView sim, Script script, boolean failFast) {
        this(sim, script, failFast, spot -> false);
    }

    private Bot(SimView sim, Script script, boolean failFast, Predicate<Vec3> shunned) {
        this.sim = sim;
        this.script = script;
        calm = new CalmWatcher(sim);
        tasks = new Tasks(sim, calm::lastChangeTick, failFast, shunned);
    }

    /** A bot for the steps of a click. Unlike a script's, it keeps what it carries away from what that would set off. */
    public static Bot of(SimView sim, List<Step> steps) {
        Place nowhere = new Place("", 0);
        Script script = new Script(
                "",
                steps.stream()
                        .map(step -> new Script.ScriptLine(step, "", nowhere))
                        .toList());
        return new Bot(sim, script, true, new CarriedReach(sim)::isRisky);
    }

    /** Plays a whole script, and returns the step that could not be done, if any. */
    public static Optional<Diagnostic> play(Simulation sim, Script script) {
        Bot bot = new Bot(sim, script);
        for (Optional<Command> command = bot.next(); command.isPresent(); command = bot.next()) {
            bot.observe(sim.step(command.get()));
        }
        return bot.failure();
    }

    /** The command for the next tick, or nothing once the script is over: finished, won, or failed. */
    public Optional<Command> next() {
        try {
            while (failure == null && line < script.lines().size() && sim.outcome() != Outcome.WON) {
                Step last = script.last().step();
                if ((sim.outcome() == Outcome.DEFEATED && last instanceof Step.ExpectDefeat)
                        || (sim.outcome() == Outcome.LOST && last instanceof Step.ExpectLost)) {
                    break;
                }
                if (sim.outcome() == Outcome.LOST
                        && !(script.lines().get(line).step() instanceof Step.ExpectGone)
                        && !isWait(script.lines().get(line).step())) {
                    throw new StepFailure("the level is lost");
                }
                if (sim.outcome() == Outcome.DEFEATED) {
                    throw new StepFailure(
                            "the hero is defeated at " + sim.hero().tile());
                }
                task = task != null ? task : tasks.of(script.lines().get(line).step());
                Optional<Command> command = task.next();
                if (command.isPresent()) {
                    return command;
                }
                task = null;
                calm.forgetRepeats();
                line++;
            }
        } catch (StepFailure why) {
            Script.ScriptLine failed = script.lines().get(line);
            String verdict = failed.step() instanceof Step.Expectation ? "\" does not hold: " : "\" cannot be done: ";
            failure =
                    Diagnostic.error("failed-step", failed.place(), "\"" + failed.text() + verdict + why.getMessage());
        }
        return Optional.empty();
    }

    /** Call with each tick's events, so that the bot can tell when the level is calm. */
    public void observe(List<SimEvent> events) {
        calm.observe(events);
    }

    private static boolean isWait(Step step) {
        return step instanceof Step.Wait || step instanceof Step.WaitUntilCalm;
    }

    public Optional<Diagnostic> failure() {
        return Optional.ofNullable(failure);
    }

    /** The index of the step that it is on. */
    public int line() {
        return line;
    }
}
