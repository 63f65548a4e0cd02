package dev.emberfen.elements.core;

/** Converts seconds to beats, the fixed time steps of an element world. */
public final class Beats {
    /** How many beats make a second. */
    public static final int PER_SECOND = 20;

    /** The duration of what never runs out. */
    public static final int FOREVER = Integer.MAX_VALUE;

    private Beats() {}

    /** The nearest whole number of beats, at least one; infinity gives {@link #FOREVER}. */
    public static int of(double seconds) {
        if (!(seconds > 0)) {
            throw new IllegalArgumentException("a duration must be more than 0 seconds, not " + seconds);
        }
        return (int) Math.max(1, Math.min(FOREVER, Math.round(seconds * PER_SECOND)));
    }
}
