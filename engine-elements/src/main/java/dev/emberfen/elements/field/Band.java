package dev.emberfen.elements.field;

/** A named range of a sensor's values, both ends included. */
public record Band(String name, int from, int to) {
    public Band {
        if (from > to) {
            throw new IllegalArgumentException("band " + name + " runs backwards, from " + from + " to " + to);
        }
    }

    /** Whether a value is in the band. */
    public boolean contains(int value) {
        return from <= value && value <= to;
    }

    /** This band and all above it. */
    public Band orMore() {
        return new Band(name, from, Integer.MAX_VALUE);
    }
}
