package dev.emberfen.elements.field;

/** What one sensor received in one beat. Sums saturate. Valid only during the call that is given it. */
public interface Intake {
    /** False if nothing at all arrived. */
    boolean any();

    /** The sum of what properties gave, after the gain of the sensor. */
    int fromProperties();

    /** The sum of what hits gave. */
    int fromHits();

    /** The single amount that was furthest from 0. */
    int strongest();

    /** The length of the sum of each amount along its direction; 0 unless the element is directed. */
    int push();
}
