package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.field.Intake;
import java.util.Arrays;

/**
 * What each sensor has received in this beat. Everything is summed in whole numbers, so the order of arrival cannot
 * matter. It is also the {@link Intake} of whichever sensor was last {@link #select selected}.
 */
public final class Intakes implements Intake {
    /** Pushes are kept in this many parts of a unit. */
    static final int PUSH_PARTS = 256;

    private static final int COUNT = 0;
    private static final int PROPERTIES = 1;
    private static final int HITS = 2;
    private static final int STRONGEST = 3;
    private static final int ORIGIN = 4;
    private static final int PUSH = 5;
    private static final int FIELDS = 8;
    private static final int NOTHING = 0;

    private final int elements;
    private int[] entryOfSensor = new int[0];
    private long[] entries = new long[FIELDS * 64];
    private int used = FIELDS;
    private int selected = NOTHING;

    Intakes(int elements) {
        this.elements = elements;
    }

    void grow(int capacity) {
        entryOfSensor = Arrays.copyOf(entryOfSensor, capacity * elements);
    }

    /** Adds an amount, and selects the sensor. Of equal amounts, the one with the lowest {@code origin} is blamed. */
    void add(int slot, int element, int amount, boolean hit, long origin) {
        int sensor = slot * elements + element;
        if (entryOfSensor[sensor] == NOTHING) {
            if (used == entries.length) {
                entries = Arrays.copyOf(entries, used * 2);
            }
            Arrays.fill(entries, used, used + FIELDS, 0);
            entryOfSensor[sensor] = used;
            used += FIELDS;
        }
        selected = entryOfSensor[sensor];
        entries[selected + (hit ? HITS : PROPERTIES)] += amount;
        long strongest = entries[selected + STRONGEST];
        int order = Long.compare(Math.abs((long) amount), Math.abs(strongest));
        order = order != 0 ? order : Long.compare(amount, strongest);
        if (entries[selected + COUNT]++ == 0 || order > 0 || (order == 0 && origin < entries[selected + ORIGIN])) {
            entries[selected + STRONGEST] = amount;
            entries[selected + ORIGIN] = origin;
        }
    }

    /** Rounds toward 0, so that mirrored pushes cancel exactly. */
    void addPush(float x, float y, float z) {
        entries[selected + PUSH] += (long) (x * PUSH_PARTS);
        entries[selected + PUSH + 1] += (long) (y * PUSH_PARTS);
        entries[selected + PUSH + 2] += (long) (z * PUSH_PARTS);
    }

    /** Selects a sensor's intake, which the next beat will no longer see. */
    void select(int slot, int element) {
        int sensor = slot * elements + element;
        selected = entryOfSensor[sensor];
        entryOfSensor[sensor] = NOTHING;
    }

    void endBeat() {
        used = FIELDS;
    }

    /** Where the strongest amount came from, in the form that {@link Origins} reads. */
    public long origin() {
        return entries[selected + ORIGIN];
    }

    int pushParts(int axis) {
        return saturated(entries[selected + PUSH + axis]);
    }

    @Override
    public boolean any() {
        return selected != NOTHING;
    }

    @Override
    public int fromProperties() {
        return saturated(entries[selected + PROPERTIES]);
    }

    @Override
    public int fromHits() {
        return saturated(entries[selected + HITS]);
    }

    @Override
    public int strongest() {
        return (int) entries[selected + STRONGEST];
    }

    @Override
    public int push() {
        double x = pushParts(0);
        double y = pushParts(1);
        double z = pushParts(2);
        return (int) Math.round(StrictMath.sqrt(x * x + z * z + y * y) / PUSH_PARTS);
    }

    static int saturated(long value) {
        return (int) Math.max(-Integer.MAX_VALUE, Math.min(Integer.MAX_VALUE, value));
    }
}
