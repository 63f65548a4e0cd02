package dev.emberfen.product.monkey;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Ticks;
import java.util.HashSet;
import java.util.Set;

/** Checks the world after every tick of random play, and throws at the first thing that is wrong. */
final class InvariantChecker {
    private static final int LOOK_EVERY = 6;
    private static final int PROBE_EVERY = Ticks.of(1);

    private final Counters counters;
    private final OutOfBoundsCheck outOfBounds = new OutOfBoundsCheck();
    /** Each moment that there has been, as its tick and its digest. */
    private final Set<Long> moments = new HashSet<>();

    private Tile lastTile;

    InvariantChecker(Simulation start, Counters counters) {
        this.counters = counters;
        lastTile = start.hero().tile();
        moments.add(momentOf(start));
    }

    void afterTick(Simulation sim) {
        moments.add(momentOf(sim));
        NanFinder.check(sim.activeThings());
        if (sim.tick() % LOOK_EVERY == 0) {
            outOfBounds.check(sim);
        }
        if (sim.tick() % PROBE_EVERY == 0) {
            NanFinder.check(sim.things());
            assertThat(sim.faults()).as("faults in the rules").isEmpty();
            if (sim.hero().tile().equals(lastTile)) {
                counters.add(Counters.Of.STUCK_PROBES);
                counters.add(Counters.Of.HELD_OR_WALLED_IN, StuckHeroCheck.check(sim) ? 0 : 1);
            }
            lastTile = sim.hero().tile();
        }
    }

    void afterRewind(Simulation sim) {
        afterJump();
        assertThat(moments.contains(momentOf(sim)))
                .as("rewinding to tick %d gives a state that there has been", sim.tick())
                .isTrue();
    }

    /** Call at the start of a fresh attempt. */
    void afterStart(Simulation sim) {
        afterJump();
        moments.add(momentOf(sim));
    }

    void afterJump() {
        outOfBounds.forget();
    }

    private static long momentOf(Simulation sim) {
        return (long) sim.tick() << Integer.SIZE | Integer.toUnsignedLong(sim.digest());
    }
}
