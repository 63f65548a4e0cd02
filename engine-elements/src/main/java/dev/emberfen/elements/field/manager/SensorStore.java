package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.util.IntList;
import dev.emberfen.elements.field.Element;
import java.util.Arrays;
import java.util.List;

/**
 * Stores the state of every sensor. One int, a cell, packs its value, the beats since its link's last offer, and a
 * cooldown in which it takes in nothing; a directed element also has a push vector. An element's arrays are allocated
 * only once some kind senses it.
 */
public final class SensorStore {
    private static final int VALUE_BITS = 0xffff;
    private static final int AGE_SHIFT = 16;
    private static final int COOLDOWN_SHIFT = 24;

    private final Element[] elements;
    private final boolean[] directed;
    private final int[][] cells;
    private final int[][] pushes;

    public SensorStore(List<Element> elements) {
        this.elements = elements.toArray(Element[]::new);
        cells = new int[elements.size()][0];
        pushes = new int[elements.size()][0];
        directed = new boolean[elements.size()];
        for (int element = 0; element < directed.length; element++) {
            directed[element] = elements.get(element).directed();
        }
    }

    int capacity(int element) {
        return cells[element].length;
    }

    void grow(int element, int capacity) {
        cells[element] = Arrays.copyOf(cells[element], capacity);
        pushes[element] = Arrays.copyOf(pushes[element], directed[element] ? capacity * 3 : 0);
    }

    /** The sensor's whole state, which is 0 at rest. */
    public int cell(int slot, int element) {
        return cells[element][slot];
    }

    /** 0 for a thing that does not sense the element. */
    public int value(int slot, int element) {
        return slot < capacity(element) ? valueOf(cells[element][slot]) : 0;
    }

    public static int valueOf(int cell) {
        return (short) cell;
    }

    /** Beats since the sensor's link last made an offer. */
    public static int ageOf(int cell) {
        return (cell >>> AGE_SHIFT) & 0xff;
    }

    /** The cell a beat later, with an age of 0; {@code intake} must have the sensor selected. */
    int nextCell(int slot, int element, int cell, IntakeBuffer intake) {
        int cooldown = cell >>> COOLDOWN_SHIFT;
        if (cooldown > 0) {
            return (cooldown - 1) << COOLDOWN_SHIFT;
        }
        int value = Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, elements[element].next(valueOf(cell), intake)));
        if (directed[element]) {
            for (int axis = 0; axis < 3; axis++) {
                pushes[element][slot * 3 + axis] = value == 0 ? 0 : intake.pushParts(axis);
            }
        }
        return value & VALUE_BITS;
    }

    public void set(int slot, int element, int cell, int age) {
        cells[element][slot] = cell | (age << AGE_SHIFT);
    }

    /** Returns the sensor to 0, where it takes in nothing for at least {@code cooldownBeats}. */
    public void reset(int slot, int element, int cooldownBeats) {
        cells[element][slot] = Math.max(cooldownBeats, cells[element][slot] >>> COOLDOWN_SHIFT) << COOLDOWN_SHIFT;
        if (directed[element]) {
            Arrays.fill(pushes[element], slot * 3, slot * 3 + 3, 0);
        }
    }

    boolean atRest(int slot, SensorLayout layout) {
        for (int element : layout.sensedElements()) {
            if (cells[element][slot] != 0) {
                return false;
            }
        }
        return true;
    }

    void clear(int slot) {
        for (int element = 0; element < elements.length; element++) {
            if (slot < capacity(element)) {
                cells[element][slot] = 0;
                reset(slot, element, 0);
            }
        }
    }

    /** Writes each element's cell, and after it the push if there can be one. */
    public void save(int slot, IntList row) {
        for (int element = 0; element < elements.length; element++) {
            int cell = slot < capacity(element) ? cells[element][slot] : 0;
            row.add(cell);
            for (int axis = 0; axis < 3 && hasPush(element, cell); axis++) {
                row.add(pushes[element][slot * 3 + axis]);
            }
        }
    }

    void load(int slot, SensorLayout layout, int[] row) {
        for (int element : layout.sensedElements()) {
            int at = savedAt(row, 0, element);
            cells[element][slot] = row[at];
            if (hasPush(element, row[at])) {
                System.arraycopy(row, at + 1, pushes[element], slot * 3, 3);
            }
        }
    }

    public int savedValue(int[] row, int start, int element) {
        return valueOf(row[savedAt(row, start, element)]);
    }

    public Vec3 savedPush(int[] row, int start, int element) {
        int at = savedAt(row, start, element);
        return hasPush(element, row[at])
                ? new Vec3(row[at + 1], row[at + 2], row[at + 3]).times(1f / IntakeBuffer.PUSH_PARTS)
                : Vec3.ZERO;
    }

    /** Where what {@link #save} wrote from {@code start} ends. */
    public int savedEnd(int[] row, int start) {
        return savedAt(row, start, elements.length);
    }

    private int savedAt(int[] row, int start, int element) {
        int at = start;
        for (int earlier = 0; earlier < element; earlier++) {
            at += savedLength(earlier, row[at]);
        }
        return at;
    }

    /** How many numbers {@link #save} writes for an element with this cell. */
    public int savedLength(int element, int cell) {
        return hasPush(element, cell) ? 4 : 1;
    }

    private boolean hasPush(int element, int cell) {
        return directed[element] && valueOf(cell) != 0;
    }
}
