package dev.emberfen.elements.core.util;

import java.util.Arrays;

/** A growable list of ints, without boxing. */
public final class IntList {
    private int[] items = new int[16];
    private int size;

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size + size / 4 + 16);
        }
        items[size++] = item;
    }

    public int get(int index) {
        return items[index];
    }

    public void set(int index, int item) {
        items[index] = item;
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    /** Keeps only the first {@code count} items. */
    public void truncate(int count) {
        size = count;
    }

    public void sort() {
        if (size > 1) {
            Arrays.sort(items, 0, size);
        }
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }

    /** The list's own storage, good until the next {@link #add}. */
    public int[] storage() {
        return items;
    }
}
