package dev.emberfen.elements.field.manager;

/** Packs where an amount came from into one number: a hit of this beat, or a property of a slot. */
public final class Origins {
    private Origins() {}

    static long ofHit(int index) {
        return (long) Integer.MIN_VALUE + index;
    }

    static long ofProperty(int slot, int property) {
        return (long) slot * Rig.MAX_PROPERTIES + property;
    }

    public static boolean isHit(long origin) {
        return origin < 0;
    }

    public static int hit(long origin) {
        return (int) (origin - Integer.MIN_VALUE);
    }

    public static int slot(long origin) {
        return (int) (origin / Rig.MAX_PROPERTIES);
    }

    public static int property(long origin) {
        return (int) (origin % Rig.MAX_PROPERTIES);
    }
}
