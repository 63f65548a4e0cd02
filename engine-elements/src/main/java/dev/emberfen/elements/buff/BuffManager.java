package dev.emberfen.elements.buff;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.util.IntList;
import java.util.Arrays;

/**
 * Stores the states (buffs that last) of every thing, each with the beat at which it ends. A queue finds those that are
 * due, so nothing is scanned.
 */
public final class BuffManager {
    public static final int NOT_HELD = -1;

    // Each slot has a list in table order, of nodes from one pool; node 0 ends a list.
    private static final int END = 0;
    private static final int BUFF = 0;
    private static final int ENDS_AT = 1;
    private static final int NEXT = 2;
    private static final int FIELDS = 3;

    private final ExpiryQueue queue = new ExpiryQueue();
    private int[] heads = new int[0];
    private int[] nodes = new int[FIELDS * 64];
    private int used = FIELDS;
    private int freeList = END;

    public void grow(int capacity) {
        heads = Arrays.copyOf(heads, capacity);
        queue.grow(capacity);
    }

    /** The beat at which the buff ends, {@link Beats#FOREVER}, or {@link #NOT_HELD}. */
    public int endsAt(int slot, int buff) {
        for (int node = heads[slot]; node != END; node = nodes[node + NEXT]) {
            if (nodes[node + BUFF] == buff) {
                return nodes[node + ENDS_AT];
            }
        }
        return NOT_HELD;
    }

    public void hold(int slot, int buff, int endsAt) {
        int before = END;
        int node = heads[slot];
        while (node != END && nodes[node + BUFF] < buff) {
            before = node;
            node = nodes[node + NEXT];
        }
        if (node == END || nodes[node + BUFF] != buff) {
            int added = allocate();
            nodes[added + BUFF] = buff;
            nodes[added + NEXT] = node;
            linkAfter(slot, before, added);
            node = added;
        }
        nodes[node + ENDS_AT] = endsAt;
        reschedule(slot);
    }

    public void drop(int slot, int buff) {
        int before = END;
        for (int node = heads[slot]; node != END; before = node, node = nodes[node + NEXT]) {
            if (nodes[node + BUFF] == buff) {
                linkAfter(slot, before, nodes[node + NEXT]);
                nodes[node + NEXT] = freeList;
                freeList = node;
                reschedule(slot);
                return;
            }
        }
    }

    public void clear(int slot) {
        while (heads[slot] != END) {
            drop(slot, nodes[heads[slot] + BUFF]);
        }
    }

    /** The lowest slot with a buff that ends at this beat, or {@link SlotSet#NONE}. */
    public int firstDueSlot(int beat) {
        return queue.firstDue(beat);
    }

    /** The slot's first buff that ends at this beat, or {@link #NOT_HELD}. */
    public int firstDueBuff(int slot, int beat) {
        for (int node = heads[slot]; node != END; node = nodes[node + NEXT]) {
            if (nodes[node + ENDS_AT] <= beat) {
                return nodes[node + BUFF];
            }
        }
        return NOT_HELD;
    }

    public boolean isTimed(int slot) {
        return queue.contains(slot);
    }

    public int timedCount() {
        return queue.size();
    }

    /** Writes each buff and its end, and then {@link #NOT_HELD}. */
    public void save(int slot, IntList row) {
        for (int node = heads[slot]; node != END; node = nodes[node + NEXT]) {
            row.add(nodes[node + BUFF]);
            row.add(nodes[node + ENDS_AT]);
        }
        row.add(NOT_HELD);
    }

    public void load(int slot, int[] row, int start) {
        for (int at = start; row[at] != NOT_HELD; at += 2) {
            hold(slot, row[at], row[at + 1]);
        }
    }

    /** As {@link #endsAt}, in what {@link #save} wrote. */
    public static int savedEnd(int[] row, int start, int buff) {
        for (int at = start; row[at] != NOT_HELD; at += 2) {
            if (row[at] == buff) {
                return row[at + 1];
            }
        }
        return NOT_HELD;
    }

    private void linkAfter(int slot, int before, int node) {
        if (before == END) {
            heads[slot] = node;
        } else {
            nodes[before + NEXT] = node;
        }
    }

    private int allocate() {
        if (freeList != END) {
            int node = freeList;
            freeList = nodes[node + NEXT];
            return node;
        }
        if (used == nodes.length) {
            nodes = Arrays.copyOf(nodes, used * 2);
        }
        used += FIELDS;
        return used - FIELDS;
    }

    private void reschedule(int slot) {
        int soonest = Beats.FOREVER;
        for (int node = heads[slot]; node != END; node = nodes[node + NEXT]) {
            soonest = Math.min(soonest, nodes[node + ENDS_AT]);
        }
        queue.schedule(slot, soonest);
    }
}
