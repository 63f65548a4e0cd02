package dev.emberfen.game.solver.bot;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays a level's script by producing the same commands as a player's input would. It only reads the simulation. */
public final class Bot {
    private final SimView sim;
    private final Script script;
    private final Tasks tasks;
    private int line;
    private int lastChangeTick;
    private @Nullable Task task;
    private @Nullable Diagnostic failure;

    public Bot(SimView sim, Script script) {
        this(sim, script, false);
    }

    /** A {@code failFast} bot gives up at once when there is no path, instead of waiting for one to open. */
    public Bot(SimView sim, Script script, boolean failFast) {
        this.sim = sim;
        this.script = script;
        tasks = new Tasks(sim, () -> lastChangeTick, failFast);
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
        boolean buffChanged = events.stream()
                .anyMatch(each -> each instanceof SimEvent.Reacted reacted && changesState(reacted.event()));
        if (buffChanged || sim.activeThings().stream().anyMatch(Thing::isMovingPassively)) {
            lastChangeTick = sim.tick();
        }
    }

    private static boolean isWait(Step step) {
        return step instanceof Step.Wait || step instanceof Step.WaitUntilCalm;
    }

    /** Instant buffs are ignored, as a fan gusts for ever at a thing that it cannot move. */
    private boolean changesState(Event event) {
        return event instanceof Event.BuffEnded
                || (event instanceof Event.BuffAdded added
                        && sim.level().rules().table().buff(added.buff()).type() == Buff.Type.STATE);
    }

    public Optional<Diagnostic> failure() {
        return Optional.ofNullable(failure);
    }

    /** The index of the step that it is on. */
    public int line() {
        return line;
    }
}
