package dev.emberfen.elements.buff;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.util.SlotSet;
import java.util.Arrays;

/** A priority queue of the slots that have a timed buff, by end beat and then by slot. It is an indexed binary heap. */
final class ExpiryQueue {
    private static final int ABSENT = 0;

    // Entries start at 1, and each has the beat in its high 32 bits and the slot in its low ones.
    private long[] heap = new long[64];
    private int[] entryOfSlot = new int[0];
    private int size;

    void grow(int capacity) {
        entryOfSlot = Arrays.copyOf(entryOfSlot, capacity);
    }

    int size() {
        return size;
    }

    boolean contains(int slot) {
        return entryOfSlot[slot] != ABSENT;
    }

    int firstDue(int beat) {
        return size > 0 && (int) (heap[1] >>> Integer.SIZE) <= beat ? (int) heap[1] : SlotSet.NONE;
    }

    /** Sets when a slot is next due; {@link Beats#FOREVER} takes it out. */
    void schedule(int slot, int beat) {
        int entry = entryOfSlot[slot];
        if (beat != Beats.FOREVER) {
            if (entry == ABSENT && ++size == heap.length) {
                heap = Arrays.copyOf(heap, size * 2);
            }
            place(entry == ABSENT ? size : entry, ((long) beat << Integer.SIZE) | slot);
        } else if (entry != ABSENT) {
            entryOfSlot[slot] = ABSENT;
            long last = heap[size--];
            if (entry <= size) {
                place(entry, last);
            }
        }
    }

    private void place(int start, long key) {
        int entry = start;
        while (entry > 1 && heap[entry / 2] > key) {
            put(entry, heap[entry / 2]);
            entry /= 2;
        }
        while (entry * 2 <= size) {
            int child = entry * 2 < size && heap[entry * 2 + 1] < heap[entry * 2] ? entry * 2 + 1 : entry * 2;
            if (heap[child] >= key) {
                break;
            }
            put(entry, heap[child]);
            entry = child;
        }
        put(entry, key);
    }

    private void put(int entry, long key) {
        heap[entry] = key;
        entryOfSlot[(int) key] = entry;
    }
}
