package dev.emberfen.game.solver.search;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;

/** What is in progress in a level, and so worth waiting for. */
final class Activity {
    static final long NONE = 0;

    private Activity() {}

    /** A hash of the types and states of the things that take part, however many there are of each. */
    static long of(SimView sim, List<Thing> things) {
        long hash = NONE;
        for (int index = 0; index < things.size(); index++) {
            Thing thing = things.get(index);
            if (thing.id() != sim.hero().id()
                    && (thing.isMovingPassively() || thing.type().watchesForHero() || hasTimer(sim, thing))) {
                hash |= 1L << Hashes.of(thing.type().name().hashCode(), Hashes.of(sim.states(thing)));
            }
        }
        return hash;
    }

    static boolean hasTimer(SimView sim, Thing thing) {
        List<Buff> states = sim.states(thing);
        if (states.isEmpty() || !sim.isAwake(thing)) {
            return false;
        }
        for (int index = 0; index < states.size(); index++) {
            if (Float.isFinite(sim.secondsLeft(thing, states.get(index)))) {
                return true;
            }
        }
        return false;
    }
}
