package dev.emberfen.game.solver.search;

import java.util.Arrays;

/** A growing list of hashes, without boxing. */
final class LongList {
    private long[] items = new long[8];
    private int size;

    void add(long item) {
        items = size < items.length ? items : Arrays.copyOf(items, 2 * size);
        items[size++] = item;
    }

    long get(int index) {
        return items[index];
    }

    int size() {
        return size;
    }

    long sum() {
        long sum = 0;
        for (int index = 0; index < size; index++) {
            sum += items[index];
        }
        return sum;
    }
}
