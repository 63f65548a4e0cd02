package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.util.IntList;
import java.util.Arrays;

/**
 * Remembers which sensors each source reaches, for as long as nothing comes, goes or moves nearby. Most things stand
 * still, and finding their neighbours again would be most of a beat. Sight is never remembered. A pair is a sensor's slot and
 * the source's property, packed by {@link Origins}, with every bit flipped in the rare case that the sensor's gain is not 1.
 */
final class Pairs {
    static final int UNKNOWN = -1;

    /** A count, one more than it really is so that 0 is unknown, and then the pairs. A source with more is not kept. */
    private static final int ROW = 8;

    private int[] rows = new int[0];

    void grow(int capacity) {
        rows = Arrays.copyOf(rows, capacity * ROW);
    }

    int count(int source) {
        return rows[source * ROW] - 1;
    }

    int get(int source, int index) {
        return rows[source * ROW + 1 + index];
    }

    void remember(int source, IntList pairs) {
        if (pairs.size() < ROW) {
            rows[source * ROW] = pairs.size() + 1;
            System.arraycopy(pairs.storage(), 0, rows, source * ROW + 1, pairs.size());
        }
    }

    void forget(int source) {
        rows[source * ROW] = 0;
    }
}
