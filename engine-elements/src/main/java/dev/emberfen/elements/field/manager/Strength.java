package dev.emberfen.elements.field.manager;

/**
 * Packs an amount, and whether a hit gave it, into one int that is greater for the stronger. Of equal sizes the positive
 * is the stronger, and then the hit. 0 is nothing.
 */
public final class Strength {
    private static final int HIT = 1;
    private static final int POSITIVE = 2;
    private static final int SIZE_SHIFT = 2;
    /** Far more than a sensor can hold. */
    private static final int LARGEST = Integer.MAX_VALUE >> SIZE_SHIFT;

    private Strength() {}

    public static int of(int amount, boolean hit) {
        int size = (int) Math.min(LARGEST, Math.abs((long) amount));
        return size == 0 ? 0 : (size << SIZE_SHIFT) | (amount > 0 ? POSITIVE : 0) | (hit ? HIT : 0);
    }

    public static int amount(int strength) {
        return (strength & POSITIVE) != 0 ? strength >> SIZE_SHIFT : -(strength >> SIZE_SHIFT);
    }

    public static boolean isHit(int strength) {
        return (strength & HIT) != 0;
    }
}
