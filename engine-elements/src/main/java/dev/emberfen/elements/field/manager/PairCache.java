package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.util.IntList;
import java.util.Arrays;

/**
 * Caches which sensors each source reaches, until something is added, removed or moved nearby. Most things stand still,
 * and finding their neighbours again would be most of a beat. Line of sight is never cached.
 *
 * <p>A pair is the sensor's slot and the source's property, packed by {@link PackedOrigin}. Every bit is flipped in the
 * rare case that the sensor's gain is not 1.
 */
final class PairCache {
    static final int UNKNOWN = -1;

    /** A source's row is its count plus 1 (0 or less is unknown) and then its pairs. One with more pairs is not cached. */
    private static final int ROW = 8;

    /** Among things in motion a cache costs more than it saves, so after a change a source goes this many beats without. */
    private static final int UNCACHED_BEATS = 4;

    private int[] rows = new int[0];

    void grow(int capacity) {
        rows = Arrays.copyOf(rows, capacity * ROW);
    }

    int count(int source) {
        return Math.max(UNKNOWN, rows[source * ROW] - 1);
    }

    int get(int source, int index) {
        return rows[source * ROW + 1 + index];
    }

    /** Returns whether they are now cached. */
    boolean put(int source, IntList pairs) {
        if (rows[source * ROW] < 0) {
            rows[source * ROW]++;
            return false;
        }
        if (pairs.size() >= ROW) {
            return false;
        }
        rows[source * ROW] = pairs.size() + 1;
        System.arraycopy(pairs.storage(), 0, rows, source * ROW + 1, pairs.size());
        return true;
    }

    void invalidate(int source, boolean likelyAgain) {
        rows[source * ROW] = likelyAgain ? -UNCACHED_BEATS : 0;
    }
}
