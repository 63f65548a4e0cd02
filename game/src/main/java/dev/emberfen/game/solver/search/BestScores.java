package dev.emberfen.game.solver.search;

/** The best score with which each of millions of hashes has been seen. */
final class BestScores {
    static final int MAX_SCORE = 4000;

    private static final int SCORE_BITS = 12;
    private static final long SCORE = (1 << SCORE_BITS) - 1;

    /** Each has the top of a hash, and a score in its low bits. */
    private long[] slots = new long[1024];

    private int size;

    /** Notes a score, from 0 to {@link #MAX_SCORE}. Returns whether the hash is new, or had only lower ones. */
    boolean beats(long hash, int score) {
        if (2 * size > slots.length) {
            long[] old = slots;
            slots = new long[2 * old.length];
            for (long each : old) {
                if (each != 0) {
                    slots[slotOf(each)] = each;
                }
            }
        }
        int slot = slotOf(hash);
        if ((slots[slot] & SCORE) > score) {
            return false;
        }
        size += slots[slot] == 0 ? 1 : 0;
        slots[slot] = (hash & ~SCORE) | (score + 1);
        return true;
    }

    /** Returns whether it is new. */
    boolean add(long hash) {
        return beats(hash, 0);
    }

    private int slotOf(long hash) {
        int slot = (int) (hash >>> SCORE_BITS) & (slots.length - 1);
        while (slots[slot] != 0 && (slots[slot] ^ hash) >>> SCORE_BITS != 0) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
