package dev.emberfen.elements.field.manager;

/**
 * Encodes where a dose came from in one int: a slot and a property's index, or, if negative, a hit's index in this
 * beat.
 */
public final class PackedOrigin {
    /** How many slots can be told apart. */
    public static final int MAX_SLOTS = Integer.MAX_VALUE / SensorLayout.MAX_PROPERTIES;

    /** The origin of what a relay passed on. The receiver's {@link Conductor} knows which relay. */
    public static final int RELAYED = Integer.MIN_VALUE;

    private static final int PROPERTY_BITS = Integer.numberOfTrailingZeros(SensorLayout.MAX_PROPERTIES);

    private PackedOrigin() {}

    static int ofHit(int index) {
        return ~index;
    }

    static int of(int slot, int property) {
        return (slot << PROPERTY_BITS) | property;
    }

    public static boolean isHit(int origin) {
        return origin < 0 && origin != RELAYED;
    }

    public static int hit(int origin) {
        return ~origin;
    }

    public static int slot(int origin) {
        return origin >>> PROPERTY_BITS;
    }

    public static int property(int origin) {
        return origin & (SensorLayout.MAX_PROPERTIES - 1);
    }
}
