package dev.emberfen.game.sim;

import dev.emberfen.elements.Snapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All state at a tick that is a multiple of {@link Ticks#PER_KEYFRAME}. It shares what has not changed. */
public final class Keyframe {
    /** Measured: the heap that a thing takes with its parts, and that the library takes for each byte it would write. */
    private static final int BYTES_PER_THING = 330;

    private static final int BYTES_PER_WRITTEN = 4;
    private static final int BYTES_PER_RELAPSE = 64;

    final int tick;
    final long random;
    final Outcome outcome;
    final List<Integer> signals;
    final List<Relapses.Entry> relapses;
    final Things.Frozen things;
    final Snapshot elements;

    Keyframe(
            int tick,
            long random,
            Outcome outcome,
            List<Integer> signals,
            List<Relapses.Entry> relapses,
            Things.Frozen things,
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
        return bytesBeyond(Things.Frozen.empty(), null, List.of());
    }

    private long bytesBeyond(
            Things.Frozen sharedThings, @Nullable Snapshot sharedElements, List<Relapses.Entry> sharedRelapses) {
        return 256
                + (relapses.equals(sharedRelapses) ? 0 : (long) relapses.size() * BYTES_PER_RELAPSE)
                + things.nextId() / 4
                + (long) things.changedSince(sharedThings).size() * BYTES_PER_THING
                + (long) elements.toBytes(sharedElements).length * BYTES_PER_WRITTEN;
    }
}
