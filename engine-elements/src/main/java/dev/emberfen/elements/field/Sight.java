package dev.emberfen.elements.field;

/** The program's line-of-sight test, which stops elements at walls. Its answers may change only between beats. */
@FunctionalInterface
public interface Sight {
    /** A world with no walls. */
    Sight OPEN = (fromX, fromY, fromZ, toX, toY, toZ) -> true;

    /** Whether an element can pass from the first point, its source, to the second. */
    boolean clear(float fromX, float fromY, float fromZ, float toX, float toY, float toZ);
}
