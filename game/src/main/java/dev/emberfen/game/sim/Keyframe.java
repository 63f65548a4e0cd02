package dev.emberfen.game.sim;

import dev.emberfen.elements.Snapshot;
import dev.emberfen.game.sim.effect.RespreadLimit;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.ThingStore;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A full copy of the simulation's state, taken every {@link Ticks#PER_KEYFRAME} ticks. Unchanged data is shared with
 * earlier keyframes.
 */
public final class Keyframe {
    /** Measured heap use: per thing with its parts, and per byte that the element library would serialise. */
    private static final int BYTES_PER_THING = 330;

    private static final int HEAP_PER_SERIALISED_BYTE = 4;
    private static final int BYTES_PER_RESPREAD = 64;

    public final int tick;
    public final long random;
    public final Outcome outcome;
    public final List<Integer> signals;
    public final List<RespreadLimit.Entry> respreads;
    public final ThingStore.Frozen things;
    public final Snapshot elements;

    public Keyframe(
            int tick,
            long random,
            Outcome outcome,
            List<Integer> signals,
            List<RespreadLimit.Entry> respreads,
            ThingStore.Frozen things,
            Snapshot elements) {
        this.tick = tick;
        this.random = random;
        this.outcome = outcome;
        this.signals = signals;
        this.respreads = respreads;
        this.things = things;
        this.elements = elements;
    }

    public int tick() {
        return tick;
    }

    /** An upper estimate of the memory that it takes beyond what it shares with an earlier keyframe. */
    public long bytesBeyond(Keyframe earlier) {
        return bytesBeyond(earlier.things, earlier.elements, earlier.respreads);
    }

    /** An upper estimate of the memory that it takes if it shares nothing. */
    public long bytes() {
        return bytesBeyond(ThingStore.Frozen.empty(), null, List.of());
    }

    private long bytesBeyond(
            ThingStore.Frozen sharedThings,
            @Nullable Snapshot sharedElements,
            List<RespreadLimit.Entry> sharedRespreads) {
        return 256
                + (respreads.equals(sharedRespreads) ? 0 : (long) respreads.size() * BYTES_PER_RESPREAD)
                + things.nextId() / 4
                + (long) things.changedSince(sharedThings).size() * BYTES_PER_THING
                + (long) elements.toBytes(sharedElements).length * HEAP_PER_SERIALISED_BYTE;
    }
}
