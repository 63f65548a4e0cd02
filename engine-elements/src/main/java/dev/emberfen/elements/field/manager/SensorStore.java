package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.util.IntList;
import dev.emberfen.elements.field.Element;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every sensor's value, its two countdowns and, for a directed element, its push. */
public final class SensorStore {
    private static final int VALUE_BITS = 0xffff;
    private static final int AGE_SHIFT = 16;
    private static final int NUMB_SHIFT = 24;

    private final List<Element> elements;
    private final int[] pushOffsets;
    private final int stride;
    private int[] cells = new int[0];

    SensorStore(List<Element> elements) {
        this.elements = elements;
        pushOffsets = new int[elements.size()];
        int width = elements.size();
        for (int element = 0; element < elements.size(); element++) {
            if (elements.get(element).directed()) {
                pushOffsets[element] = width;
                width += 3;
            }
        }
        stride = width;
    }

    void grow(int capacity) {
        cells = Arrays.copyOf(cells, capacity * stride);
    }

    public int value(int slot, int element) {
        return (short) cells[slot * stride + element];
    }

    /** Moves a sensor on by one beat; {@code intake} must have it selected. */
    void advance(int slot, int element, Intakes intake) {
        int cell = slot * stride + element;
        int numb = cells[cell] >>> NUMB_SHIFT;
        if (numb > 0) {
            cells[cell] = (numb - 1) << NUMB_SHIFT;
        } else if (cells[cell] != 0 || intake.any()) {
            int next = elements.get(element).next((short) cells[cell], intake);
            int value = Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, next));
            cells[cell] = value == 0 ? 0 : (cells[cell] & ~VALUE_BITS) | (value & VALUE_BITS);
            setPush(slot, element, value == 0 ? null : intake);
        }
    }

    /** Beats since the sensor's link last made an offer. */
    public int age(int slot, int element) {
        return (cells[slot * stride + element] >>> AGE_SHIFT) & 0xff;
    }

    public void setAge(int slot, int element, int age) {
        int cell = slot * stride + element;
        cells[cell] = (cells[cell] & ~(0xff << AGE_SHIFT)) | (age << AGE_SHIFT);
    }

    /** Returns the sensor to 0, where it takes in nothing for at least {@code numbBeats}. */
    public void reset(int slot, int element, int numbBeats) {
        int cell = slot * stride + element;
        cells[cell] = Math.max(numbBeats, cells[cell] >>> NUMB_SHIFT) << NUMB_SHIFT;
        setPush(slot, element, null);
    }

    private void setPush(int slot, int element, @Nullable Intakes intake) {
        if (pushOffsets[element] != 0) {
            for (int axis = 0; axis < 3; axis++) {
                cells[slot * stride + pushOffsets[element] + axis] = intake == null ? 0 : intake.pushParts(axis);
            }
        }
    }

    boolean atRest(int slot) {
        for (int element = 0; element < pushOffsets.length; element++) {
            if (cells[slot * stride + element] != 0) {
                return false;
            }
        }
        return true;
    }

    void clear(int slot) {
        Arrays.fill(cells, slot * stride, (slot + 1) * stride, 0);
    }

    /** How many ints {@link #save} writes. */
    public int rowLength() {
        return stride;
    }

    public void save(int slot, IntList row) {
        for (int i = 0; i < stride; i++) {
            row.add(cells[slot * stride + i]);
        }
    }

    void load(int slot, int[] row) {
        System.arraycopy(row, 0, cells, slot * stride, stride);
    }

    public int savedValue(int[] row, int start, int element) {
        return (short) row[start + element];
    }

    public Vec3 savedPush(int[] row, int start, int element) {
        int at = start + pushOffsets[element];
        return pushOffsets[element] == 0
                ? Vec3.ZERO
                : new Vec3(row[at], row[at + 1], row[at + 2]).times(1f / Intakes.PUSH_PARTS);
    }
}
