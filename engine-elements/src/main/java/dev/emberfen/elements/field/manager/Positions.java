package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.Vec3;
import java.util.Arrays;

/** The position of every thing, by slot, in one flat array. */
final class Positions {
    private float[] xyz = new float[0];

    void grow(int capacity) {
        xyz = Arrays.copyOf(xyz, capacity * 3);
    }

    void set(int slot, Vec3 at) {
        xyz[slot * 3] = at.x();
        xyz[slot * 3 + 1] = at.y();
        xyz[slot * 3 + 2] = at.z();
    }

    Vec3 get(int slot) {
        return new Vec3(x(slot), y(slot), z(slot));
    }

    float x(int slot) {
        return xyz[slot * 3];
    }

    float y(int slot) {
        return xyz[slot * 3 + 1];
    }

    float z(int slot) {
        return xyz[slot * 3 + 2];
    }

    /** Orders two slots by x, then z, then y. */
    int compare(int one, int other) {
        if (x(one) != x(other)) {
            return Float.compare(x(one), x(other));
        }
        return z(one) != z(other) ? Float.compare(z(one), z(other)) : Float.compare(y(one), y(other));
    }

    float distanceSquared(int slot, float x, float y, float z) {
        float dx = x(slot) - x;
        float dy = y(slot) - y;
        float dz = z(slot) - z;
        return dx * dx + dz * dz + dy * dy;
    }
}
