package dev.emberfen.game.solver.search;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.solver.bot.Goal;
import dev.emberfen.game.solver.bot.HumanTimingCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Confirms that a script wins, and removes the steps that it does not need.
 *
 * @param tries how many {@link HumanTimingCheck} tries it must also win
 */
record ScriptShortener(Level level, Goal goal, int tries) {
    /** The script, if it wins when played from the start in a new simulation. */
    Optional<Script> confirmed(List<Script.ScriptLine> lines) {

        Script script = new Script("found", List.copyOf(lines));
        return !lines.isEmpty()
                        && goal.isMetBy(level, script)
                        && new HumanTimingCheck(level, script, goal).winsAll(tries)
                ? Optional.of(script)
                : Optional.empty();
    }

    /** Removes runs of steps, the longest first, until no single step or pair of steps can be removed. */
    Script of(Script win) {
        Script script = win;
        for (int length = Math.max(2, Integer.highestOneBit(win.lines().size() / 4)); length >= 1; length /= 2) {
            for (int from = script.lines().size() - length;
                    from >= 0;
                    from = Math.min(
                            from - Math.max(1, length / 2), script.lines().size() - length)) {
                List<Script.ScriptLine> fewer = new ArrayList<>(script.lines());
                fewer.subList(from, from + length).clear();
                script = confirmed(fewer).orElse(script);
            }
        }
        return script.lines().size() < win.lines().size() ? of(script) : joinPushes(script);
    }

    /** Writes pushes in a row as one step, as a person would. */
    private Script joinPushes(Script win) {
        List<Script.ScriptLine> lines = new ArrayList<>();
        for (Script.ScriptLine line : win.lines()) {
            int last = lines.size() - 1;
            if (last >= 0
                    && lines.get(last).step() instanceof Step.Push before
                    && line.step() instanceof Step.Push push
                    && before.direction() == push.direction()) {
                lines.set(last, ScriptLines.push(push.direction(), before.tiles() + push.tiles()));
            } else {
                lines.add(line);
            }
        }
        return lines.size() < win.lines().size() ? confirmed(lines).orElse(win) : win;
    }

    /** Cuts each long wait, where a player stopped to think, to the first of 2, 4, 8… seconds that still wins. */
    Script shortenWaits(Script win) {
        Script script = win;
        for (int index = 0; index < win.lines().size(); index++) {
            float waited = win.lines().get(index).step() instanceof Step.Wait wait ? wait.seconds() : 0;
            Optional<Script> quicker = Optional.empty();
            for (int seconds = 2; quicker.isEmpty() && seconds + 2 < waited; seconds *= 2) {
                List<Script.ScriptLine> lines = new ArrayList<>(script.lines());
                lines.set(index, ScriptLines.waiting(seconds));
                quicker = confirmed(lines);
            }
            script = quicker.orElse(script);
        }
        return script;
    }
}
