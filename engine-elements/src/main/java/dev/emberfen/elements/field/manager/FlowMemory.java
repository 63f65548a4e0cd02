package dev.emberfen.elements.field.manager;

import java.util.Arrays;
import java.util.List;

/**
 * Remembers what one sensor has received, so that nothing comes to it twice by way of relays. An amount is known by its
 * {@link Strength} and its birth, the beat in which it left its real source.
 */
final class FlowMemory {
    static final int CAPACITY = 4;

    /** Pairs of strength and birth. Each is weaker and younger than the one before, or it would make that one needless. */
    private final int[] pairs = new int[2 * (CAPACITY + 1)];

    private int length;

    /** Whether the sensor has had something at least as strong and at least as young. */
    boolean covers(int strength, int birth) {
        for (int at = 0; at < length && pairs[at] >= strength; at += 2) {
            if (pairs[at + 1] >= birth) {
                return true;
            }
        }
        return false;
    }

    void add(int strength, int birth) {
        if (covers(strength, birth)) {
            return;
        }
        int from = 0;
        while (from < length && pairs[from] > strength) {
            from += 2;
        }
        int to = from;
        while (to < length && pairs[to + 1] <= birth) {
            to += 2;
        }
        System.arraycopy(pairs, to, pairs, from + 2, length - to);
        length += from + 2 - to;
        pairs[from] = strength;
        pairs[from + 1] = birth;
        if (length > 2 * CAPACITY) {
            // The oldest two become one that covers both. Forgetting one would let its echo in.
            System.arraycopy(pairs, 3, pairs, 1, length - 3);
            length -= 2;
        }
    }

    void copyFrom(FlowMemory other) {
        System.arraycopy(other.pairs, 0, pairs, 0, other.length);
        length = other.length;
    }

    boolean isEmpty() {
        return length == 0;
    }

    /** Each strength and its birth, in turn. */
    List<Integer> toList() {
        return Arrays.stream(pairs, 0, length).boxed().toList();
    }
}
