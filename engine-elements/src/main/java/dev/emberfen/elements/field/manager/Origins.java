package dev.emberfen.elements.field.manager;

/** Packs a slot and a property's number into one int. A negative one stands for a hit of this beat. */
public final class Origins {
    /** How many slots can be told apart. */
    public static final int MOST_SLOTS = Integer.MAX_VALUE / Rig.MAX_PROPERTIES;

    private static final int PROPERTY_BITS = Integer.numberOfTrailingZeros(Rig.MAX_PROPERTIES);

    private Origins() {}

    static int ofHit(int index) {
        return ~index;
    }

    static int of(int slot, int property) {
        return (slot << PROPERTY_BITS) | property;
    }

    public static boolean isHit(int origin) {
        return origin < 0;
    }

    public static int hit(int origin) {
        return ~origin;
    }

    public static int slot(int origin) {
        return origin >>> PROPERTY_BITS;
    }

    public static int property(int origin) {
        return origin & (Rig.MAX_PROPERTIES - 1);
    }
}
