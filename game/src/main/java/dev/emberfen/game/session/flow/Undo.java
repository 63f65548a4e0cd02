package dev.emberfen.game.session.flow;

import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.timeline.DefeatCause;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Ticks;
import java.util.Optional;

/** Takes back an action, and then holds the world still for the player. */
final class Undo {
    /** The world waits this long, unless the player moves. */
    private static final int PAUSE_TICKS = Ticks.of(0.6);

    private int pause;
    private int count;

    /** Takes back the last action, or the one that began a defeat. Returns whether there was one. */
    boolean undo(Attempt attempt, Optional<DefeatCause> defeat, boolean isReplay) {
        defeat.ifPresent(cause -> attempt.undoTo(cause.undoTick()));
        if (defeat.isEmpty() && !attempt.undo()) {
            return false;
        }
        // Whatever led to a defeat may still be close by.
        pause = defeat.isPresent() && !isReplay ? Integer.MAX_VALUE : PAUSE_TICKS;
        count++;
        return true;
    }

    /** Counts down one tick of the pause, which any command ends. */
    void tick(Command given) {
        pause = given.equals(Command.STAND) ? Math.max(0, pause - 1) : 0;
    }

    void endPause() {
        pause = 0;
    }

    boolean isPausing() {
        return pause > 0;
    }

    /** Whether the pause lasts until the player moves. */
    boolean isWaiting() {
        return pause > PAUSE_TICKS;
    }

    int count() {
        return count;
    }
}
