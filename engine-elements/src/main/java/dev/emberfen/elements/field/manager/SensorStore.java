package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.util.IntList;
import dev.emberfen.elements.field.Element;
import java.util.Arrays;
import java.util.List;

/**
 * Every sensor's state. A cell holds a value, an age and a countdown of numbness; a directed element also has a push.
 * Each element has its own columns, which exist only once some kind senses it.
 */
public final class SensorStore {
    private static final int VALUE_BITS = 0xffff;
    private static final int AGE_SHIFT = 16;
    private static final int NUMB_SHIFT = 24;

    private final Element[] elements;
    private final int[] pushOffsets;
    private final int rowLength;
    private final int[][] cells;
    private final int[][] pushes;

    SensorStore(List<Element> elements) {
        this.elements = elements.toArray(Element[]::new);
        cells = new int[elements.size()][0];
        pushes = new int[elements.size()][0];
        pushOffsets = new int[elements.size()];
        int length = elements.size();
        for (int element = 0; element < elements.size(); element++) {
            if (elements.get(element).directed()) {
                pushOffsets[element] = length;
                length += 3;
            }
        }
        rowLength = length;
    }

    int capacity(int element) {
        return cells[element].length;
    }

    void grow(int element, int capacity) {
        cells[element] = Arrays.copyOf(cells[element], capacity);
        pushes[element] = Arrays.copyOf(pushes[element], pushOffsets[element] == 0 ? 0 : capacity * 3);
    }

    /** The sensor's whole state, which is 0 at rest. */
    public int cell(int slot, int element) {
        return cells[element][slot];
    }

    public static int valueOf(int cell) {
        return (short) cell;
    }

    /** Beats since the sensor's link last made an offer. */
    public static int ageOf(int cell) {
        return (cell >>> AGE_SHIFT) & 0xff;
    }

    /** The cell a beat later, with an age of 0; {@code intake} must have the sensor selected. */
    int advanced(int slot, int element, int cell, Intakes intake) {
        int numb = cell >>> NUMB_SHIFT;
        if (numb > 0) {
            return (numb - 1) << NUMB_SHIFT;
        }
        int value = Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, elements[element].next(valueOf(cell), intake)));
        if (pushOffsets[element] != 0) {
            for (int axis = 0; axis < 3; axis++) {
                pushes[element][slot * 3 + axis] = value == 0 ? 0 : intake.pushParts(axis);
            }
        }
        return value & VALUE_BITS;
    }

    public void set(int slot, int element, int cell, int age) {
        cells[element][slot] = cell | (age << AGE_SHIFT);
    }

    /** Returns the sensor to 0, where it takes in nothing for at least {@code numbBeats}. */
    public void reset(int slot, int element, int numbBeats) {
        cells[element][slot] = Math.max(numbBeats, cells[element][slot] >>> NUMB_SHIFT) << NUMB_SHIFT;
        if (pushOffsets[element] != 0) {
            Arrays.fill(pushes[element], slot * 3, slot * 3 + 3, 0);
        }
    }

    boolean atRest(int slot, Rig rig) {
        for (int element : rig.sensed()) {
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

    /** How many ints {@link #save} writes. */
    public int rowLength() {
        return rowLength;
    }

    public void save(int slot, IntList row) {
        for (int[] column : cells) {
            row.add(slot < column.length ? column[slot] : 0);
        }
        for (int element = 0; element < elements.length; element++) {
            for (int axis = 0; axis < 3 && pushOffsets[element] != 0; axis++) {
                row.add(slot < capacity(element) ? pushes[element][slot * 3 + axis] : 0);
            }
        }
    }

    void load(int slot, Rig rig, int[] row) {
        for (int element : rig.sensed()) {
            cells[element][slot] = row[element];
            if (pushOffsets[element] != 0) {
                System.arraycopy(row, pushOffsets[element], pushes[element], slot * 3, 3);
            }
        }
    }

    public Vec3 savedPush(int[] row, int start, int element) {
        int at = start + pushOffsets[element];
        return pushOffsets[element] == 0
                ? Vec3.ZERO
                : new Vec3(row[at], row[at + 1], row[at + 2]).times(1f / Intakes.PUSH_PARTS);
    }
}
