package dev.emberfen.game.session.history;

import dev.emberfen.game.sim.state.SimEvent;
import java.util.List;

/**
 * What one step of rewinding did.
 *
 * @param ticks how far it went back
 * @param cut whether it crossed a restart, or a gap in a thinned past
 * @param recalled what happened shortly before, and has not been told yet, so that the picture can run it backwards
 */
public record RewindStep(int ticks, boolean cut, List<Memory> recalled) {
    /** The events of a tick that was this long before the step was taken. */
    public record Memory(int ticksAgo, List<SimEvent> events) {}
}
