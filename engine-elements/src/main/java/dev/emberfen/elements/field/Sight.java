package dev.emberfen.elements.field;

/** The host's test of whether anything stands between two points. Its answers may change only between beats. */
@FunctionalInterface
public interface Sight {
    /** A world with no walls. */
    Sight OPEN = (fromX, fromY, fromZ, toX, toY, toZ) -> true;

    /** Whether an element can pass from the first point, its source, to the second. */
    boolean clear(float fromX, float fromY, float fromZ, float toX, float toY, float toZ);
}
