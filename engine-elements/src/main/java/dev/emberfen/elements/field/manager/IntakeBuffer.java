package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.field.Intake;
import java.util.Arrays;

/**
 * Sums what each sensor receives in one beat. The sums are integers, so the order of arrival cannot matter. It is also
 * the {@link Intake} of whichever sensor was last {@link #select selected}.
 */
public final class IntakeBuffer implements Intake {
    /** Pushes are fixed-point numbers, with this many parts to a unit. */
    static final int PUSH_PARTS = 256;

    private static final int NOTHING = 0;
    private static final int FIRST_CAPACITY = 64;
    // Hits and pushes are rare, so they are kept apart, where a beat without them never looks.
    private static final int HITS = 0;
    private static final int PUSH = 1;
    private static final int EXTRAS = 4;

    // By element and then slot. Entries are handed out afresh in each beat; entry 0 stays empty.
    private final int[][] entryOf;
    private long[] sums = new long[FIRST_CAPACITY];
    private int[] strongest = new int[FIRST_CAPACITY];
    private int[] origins = new int[FIRST_CAPACITY];
    private long[] extras = new long[0];
    private boolean hasExtras;
    private int used = 1;
    private int selected = NOTHING;

    IntakeBuffer(int elements) {
        entryOf = new int[elements][0];
    }

    void grow(int element, int capacity) {
        entryOf[element] = Arrays.copyOf(entryOf[element], capacity);
    }

    /** Adds a property's amount, and selects the sensor. Returns whether that is the first thing that it receives. */
    boolean addProperty(int slot, int element, int amount, int origin) {
        int entry = entryOf[element][slot];
        if (entry == NOTHING) {
            newEntry(slot, element, amount, amount, origin);
            return true;
        }
        selected = entry;
        sums[entry] += amount;
        trackStrongest(amount, origin);
        return false;
    }

    /** Adds a hit's amount, and selects the sensor. */
    void addHit(int slot, int element, int amount, int origin) {
        selected = entryOf[element][slot];
        if (selected == NOTHING) {
            newEntry(slot, element, 0, amount, origin);
        }
        trackStrongest(amount, origin);
        addExtra(HITS, amount);
    }

    private void newEntry(int slot, int element, int sum, int amount, int origin) {
        if (used == sums.length) {
            int capacity = used + used / 2;
            sums = Arrays.copyOf(sums, capacity);
            strongest = Arrays.copyOf(strongest, capacity);
            origins = Arrays.copyOf(origins, capacity);
        }
        selected = used++;
        entryOf[element][slot] = selected;
        sums[selected] = sum;
        strongest[selected] = amount;
        origins[selected] = origin;
    }

    /** Of equal amounts the first is kept, as they arrive in the order of their origins. Positive beats negative. */
    private void trackStrongest(int amount, int origin) {
        int known = strongest[selected];
        if (amount != known && (Math.abs((long) amount) > Math.abs((long) known) || (amount > 0 && amount == -known))) {
            strongest[selected] = amount;
            origins[selected] = origin;
        }
    }

    /** Rounds toward 0, so that mirrored pushes cancel exactly. */
    void addPush(float x, float y, float z) {
        addExtra(PUSH, (long) (x * PUSH_PARTS));
        addExtra(PUSH + 1, (long) (y * PUSH_PARTS));
        addExtra(PUSH + 2, (long) (z * PUSH_PARTS));
    }

    private void addExtra(int field, long amount) {
        if (extras.length <= selected * EXTRAS) {
            extras = Arrays.copyOf(extras, 2 * selected * EXTRAS);
        }
        hasExtras = true;
        extras[selected * EXTRAS + field] += amount;
    }

    private int extra(int field) {
        return hasExtras && selected * EXTRAS < extras.length ? saturated(extras[selected * EXTRAS + field]) : 0;
    }

    /** Selects a sensor's intake for reading, and clears it for the next beat. */
    void select(int slot, int element) {
        int[] entries = entryOf[element];
        selected = entries[slot];
        entries[slot] = NOTHING;
    }

    void endBeat() {
        if (hasExtras) {
            Arrays.fill(extras, 0, Math.min(extras.length, used * EXTRAS), 0);
        }
        hasExtras = false;
        used = 1;
    }

    /** Where the strongest amount came from, in the form that {@link PackedOrigin} reads. */
    public int origin() {
        return origins[selected];
    }

    int pushParts(int axis) {
        return extra(PUSH + axis);
    }

    @Override
    public boolean any() {
        return selected != NOTHING;
    }

    @Override
    public int fromProperties() {
        return saturated(sums[selected]);
    }

    @Override
    public int fromHits() {
        return extra(HITS);
    }

    @Override
    public int strongest() {
        return strongest[selected];
    }

    @Override
    public int push() {
        double x = pushParts(0);
        double y = pushParts(1);
        double z = pushParts(2);
        return saturated(Math.round(Math.sqrt(x * x + z * z + y * y) / PUSH_PARTS));
    }

    static int saturated(long value) {
        return value == (int) value ? (int) value : value < 0 ? -Integer.MAX_VALUE : Integer.MAX_VALUE;
    }
}
