package dev.emberfen.game.solver.search;

import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One move that the search can try: an action, with any walk that it needs first.
 *
 * @param subject the id of the thing that it is for
 * @param id the same for all moves with these steps
 * @param sort the same for similar moves: the action, its target and what is carried, with their states, wherever they are
 */
public record Move(List<Step> steps, Pause pause, Purpose purpose, int subject, long id, long sort) {
    /** No single move of a level that fits a screen takes longer. */
    private static final int MAX_TICKS = Ticks.of(20);

    static final int WATCH_SECONDS = 7;

    /** How the hero waits after the steps. */
    public enum Pause {
        NONE,
        /** Until what has been set moving is still. */
        SETTLE,
        /** Until a machine switches or something solid is gone, if that is soon. */
        WATCH
    }

    /** What it is for, which decides how soon it is tried. */
    public enum Purpose {
        LEAVE,
        WAIT,
        ACT,
        /** Going somewhere to be changed by what is there, or to be seen. */
        ROAM
    }

    public List<Script.ScriptLine> lines() {
        return steps.stream().map(ScriptLines::of).toList();
    }

    /** Returns whether it could be done. */
    public boolean play(Simulation sim) {
        return play(
                pause == Pause.WATCH
                        ? Stream.concat(steps.stream(), Stream.of(new Step.Wait(WATCH_SECONDS)))
                                .toList()
                        : steps,
                sim,
                true);
    }

    /** {@code failFast} as for the {@link Bot}. */
    static boolean play(List<Step> steps, Simulation sim, boolean failFast) {
        List<Script.ScriptLine> lines = new ArrayList<>(steps.size());
        boolean watchesCalm = false;
        for (Step step : steps) {
            lines.add(ScriptLines.untitled(step));
            watchesCalm |= step instanceof Step.WaitUntilCalm;
        }
        Bot bot = new Bot(sim, new Script("", lines), failFast);
        int end = sim.tick() + MAX_TICKS;
        for (Optional<Command> command = bot.next(); command.isPresent() && sim.tick() < end; command = bot.next()) {
            List<SimEvent> events = sim.step(command.get());
            if (watchesCalm) {
                bot.observe(events);
            }
        }
        return bot.failure().isEmpty() && sim.tick() < end;
    }

    /** Counted as {@link Script#actionCount} does. */
    static int actionCount(List<Step> steps) {
        int count = 0;
        for (Step step : steps) {
            count += step instanceof Step.Push push ? push.tiles() : step instanceof Step.Use ? 1 : 0;
        }
        return count;
    }
}
