package dev.emberfen.game.session.history;

import dev.emberfen.game.sim.state.SimEvent;
import java.util.List;

/**
 * What one step of rewinding did.
 *
 * @param ticks how far it went back
 * @param cut whether it crossed a restart, or a gap where old history was dropped
 * @param pastEvents recent events that no earlier step has reported, so that their effects can be drawn backwards
 */
public record RewindStep(int ticks, boolean cut, List<PastEvents> pastEvents) {
    /** The events of the tick {@code ticksAgo} ticks before the rewind step. */
    public record PastEvents(int ticksAgo, List<SimEvent> events) {}
}
