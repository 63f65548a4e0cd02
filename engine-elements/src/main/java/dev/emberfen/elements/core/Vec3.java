package dev.emberfen.elements.core;

import org.jspecify.annotations.Nullable;

/** An immutable 3D vector: a point or a direction. Its components are always finite. */
public record Vec3(float x, float y, float z) {
    /** The origin, or no direction. */
    public static final Vec3 ZERO = new Vec3(0, 0, 0);

    public Vec3 {
        // Anything that is not finite, times 0, is not a number.
        if (x * 0 + y * 0 + z * 0 != 0) {
            throw notFinite(x, y, z);
        }
    }

    private static IllegalArgumentException notFinite(float x, float y, float z) {
        return new IllegalArgumentException("not a finite vector: " + x + ", " + y + ", " + z);
    }

    /** The sum. */
    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    /** This, moved along each axis. */
    public Vec3 plus(float dx, float dy, float dz) {
        return new Vec3(x + dx, y + dy, z + dz);
    }

    /** The difference. */
    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    /** This, scaled. */
    public Vec3 times(float factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    /** The dot product. */
    public float dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    /** The distance from the origin. */
    public float length() {
        return (float) Math.sqrt(dot(this));
    }

    /** The same direction at length 1, or zero if this is zero. Doing it twice changes nothing. */
    public Vec3 unit() {
        float length = length();
        if (Math.abs(length - 1) < 1e-6f) {
            return this;
        }
        return length == 0 ? ZERO : new Vec3(x / length, y / length, z / length);
    }

    // Written out, as a record's own are slow to start and these are called all the time.
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Vec3 that
                        && Float.floatToRawIntBits(x) == Float.floatToRawIntBits(that.x)
                        && Float.floatToRawIntBits(y) == Float.floatToRawIntBits(that.y)
                        && Float.floatToRawIntBits(z) == Float.floatToRawIntBits(that.z));
    }

    @Override
    public int hashCode() {
        return (Float.hashCode(x) * 31 + Float.hashCode(y)) * 31 + Float.hashCode(z);
    }
}
