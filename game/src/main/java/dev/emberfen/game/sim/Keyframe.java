package dev.emberfen.game.sim;

import dev.emberfen.elements.Snapshot;
import dev.emberfen.game.sim.effect.RespreadLimit;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.ThingStore;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All state at a tick that is a multiple of {@link Ticks#PER_KEYFRAME}. It shares what has not changed. */
public final class Keyframe {
    /** Measured: the heap that a thing takes with its parts, and that the library takes for each byte it would write. */
    private static final int BYTES_PER_THING = 330;

    private static final int BYTES_PER_WRITTEN = 4;
    private static final int BYTES_PER_RELAPSE = 64;

    public final int tick;
    public final long random;
    public final Outcome outcome;
    public final List<Integer> signals;
    public final List<RespreadLimit.Entry> relapses;
    public final ThingStore.Frozen things;
    public final Snapshot elements;

    public Keyframe(
            int tick,
            long random,
            Outcome outcome,
            List<Integer> signals,
            List<RespreadLimit.Entry> relapses,
            ThingStore.Frozen things,
            Snapshot elements) {
        this.tick = tick;
        this.random = random;
        this.outcome = outcome;
        this.signals = signals;
        this.relapses = relapses;
        this.things = things;
        this.elements = elements;
    }

    public int tick() {
        return tick;
    }

    /** About how much memory it takes beyond what it shares with an earlier one, and no less. */
    public long bytesBeyond(Keyframe earlier) {
        return bytesBeyond(earlier.things, earlier.elements, earlier.relapses);
    }

    /** Likewise when it shares nothing. */
    public long bytes() {
        return bytesBeyond(ThingStore.Frozen.empty(), null, List.of());
    }

    private long bytesBeyond(
            ThingStore.Frozen sharedThings,
            @Nullable Snapshot sharedElements,
            List<RespreadLimit.Entry> sharedRelapses) {
        return 256
                + (relapses.equals(sharedRelapses) ? 0 : (long) relapses.size() * BYTES_PER_RELAPSE)
                + things.nextId() / 4
                + (long) things.changedSince(sharedThings).size() * BYTES_PER_THING
                + (long) elements.toBytes(sharedElements).length * BYTES_PER_WRITTEN;
    }
}
