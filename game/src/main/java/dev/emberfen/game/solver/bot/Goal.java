package dev.emberfen.game.solver.bot;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Outcome;

/** What a script has to achieve. */
public enum Goal {
    WIN,
    /** A win, with the level's wisp. */
    WISP;

    public static Goal of(Level level, Script script) {
        return level.wisp().filter(script::equals).isPresent() ? WISP : WIN;
    }

    public boolean isMet(SimView sim) {
        return sim.outcome() == Outcome.WON && (this == WIN || sim.hasCaughtWisp());
    }

    /** Whether a script plays from the level's start without a failed step, and achieves it. */
    public boolean isMetBy(Level level, Script script) {
        Simulation sim = new Simulation(level);
        return Bot.play(sim, script).isEmpty() && isMet(sim);
    }
}
