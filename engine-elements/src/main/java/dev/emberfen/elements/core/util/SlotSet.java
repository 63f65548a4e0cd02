package dev.emberfen.elements.core.util;

import java.util.Arrays;

/** A set of slot numbers, as a two-level bit set, so that iterating in order skips the empty stretches. */
public final class SlotSet {
    public static final int NONE = Integer.MAX_VALUE;

    private long[] words = new long[64];
    private long[] wordsInUse = new long[1];
    private int size;

    public void add(int slot) {
        addBits(slot >>> 6, 1L << slot);
    }

    public void addAll(SlotSet other) {
        for (int slot = other.next(0); slot != NONE; slot = other.next((slot | 63) + 1)) {
            addBits(slot >>> 6, other.words[slot >>> 6]);
        }
    }

    private void addBits(int word, long bits) {
        if (word >= words.length) {
            words = Arrays.copyOf(words, Integer.highestOneBit(word) * 2);
            wordsInUse = Arrays.copyOf(wordsInUse, words.length >>> 6);
        }
        long fresh = bits & ~words[word];
        if (fresh != 0) {
            words[word] |= fresh;
            wordsInUse[word >>> 6] |= 1L << word;
            size += Long.bitCount(fresh);
        }
    }

    public void remove(int slot) {
        if (contains(slot)) {
            int word = slot >>> 6;
            words[word] &= ~(1L << slot);
            if (words[word] == 0) {
                wordsInUse[word >>> 6] &= ~(1L << word);
            }
            size--;
        }
    }

    public void set(int slot, boolean member) {
        if (member) {
            add(slot);
        } else {
            remove(slot);
        }
    }

    public boolean contains(int slot) {
        int word = slot >>> 6;
        return word < words.length && (words[word] & (1L << slot)) != 0;
    }

    public int size() {
        return size;
    }

    /** The lowest member that is {@code from} or more, or {@link #NONE}. */
    public int next(int from) {
        int word = from >>> 6;
        if (size == 0 || word >= words.length) {
            return NONE;
        }
        long rest = words[word] & (-1L << from);
        if (rest != 0) {
            return (word << 6) + Long.numberOfTrailingZeros(rest);
        }
        word++;
        long mask = -1L << word;
        for (int group = word >>> 6; group < wordsInUse.length; group++, mask = -1L) {
            long used = wordsInUse[group] & mask;
            if (used != 0) {
                int found = (group << 6) + Long.numberOfTrailingZeros(used);
                return (found << 6) + Long.numberOfTrailingZeros(words[found]);
            }
        }
        return NONE;
    }

    public void clear() {
        for (int slot = next(0); slot != NONE; slot = next(slot + 1)) {
            remove(slot);
        }
    }
}
