package dev.emberfen.game.sim.grid;

import dev.emberfen.game.sim.state.GridChanges;
import java.util.Arrays;

/** The straight steps of one type of walker, each kept until the ground or a body near it changes. */
final class StepCache {
    static final float BLOCKED = Float.NEGATIVE_INFINITY;
    /** Four ways, as a first step and as any other. */
    private static final int STEPS = 8;

    private final GridChanges changes;
    private final int[] versions;
    private final float[] fromHeights;
    private final float[] endHeights;

    StepCache(GridChanges changes, int tiles) {
        this.changes = changes;
        versions = new int[tiles];
        fromHeights = new float[tiles];
        endHeights = new float[tiles * STEPS];
        Arrays.fill(fromHeights, Float.NaN);
    }

    /** Where the step from a tile at a height is kept. Its value is not a number until it has been set. */
    int indexOf(int cell, float height, int dx, int dy, boolean first) {
        if (versions[cell] != changes.version(cell) || fromHeights[cell] != height) {
            versions[cell] = changes.version(cell);
            fromHeights[cell] = height;
            Arrays.fill(endHeights, cell * STEPS, (cell + 1) * STEPS, Float.NaN);
        }
        return cell * STEPS + (dx > 0 ? 0 : dx < 0 ? 1 : dy > 0 ? 2 : 3) + (first ? 4 : 0);
    }

    /** The height at which it ends, or {@link #BLOCKED}. */
    float get(int index) {
        return endHeights[index];
    }

    void set(int index, float height) {
        endHeights[index] = height;
    }
}
