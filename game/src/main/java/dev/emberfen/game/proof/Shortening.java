package dev.emberfen.game.proof;

import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.Script;
import dev.emberfen.game.sim.Outcome;
import dev.emberfen.game.sim.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Confirms a win, and takes out of it what it does not need. */
record Shortening(Level level) {
    /** Played again from the start, in a world of its own. */
    Optional<Script> confirmed(List<Script.Line> lines) {
        Simulation fresh = new Simulation(level);
        Script script = new Script("found", List.copyOf(lines));
        return !lines.isEmpty() && Bot.play(fresh, script).isEmpty() && fresh.outcome() == Outcome.WON
                ? Optional.of(script)
                : Optional.empty();
    }

    /** Leaves out any one or two steps in a row that the win does not need, until there are none. */
    Script of(Script win) {
        for (int length = 2; length >= 1; length--) {
            for (int from = 0; from + length <= win.lines().size(); from++) {
                List<Script.Line> fewer = new ArrayList<>(win.lines());
                fewer.subList(from, from + length).clear();
                Optional<Script> shorter = confirmed(fewer);
                if (shorter.isPresent()) {
                    return of(shorter.get());
                }
            }
        }
        return win;
    }
}
