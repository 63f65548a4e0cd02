package dev.emberfen.elements;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Handle;

/**
 * Lets the program veto a buff that a {@link Link} is about to offer. It is called in the middle of a beat, so it must
 * not call the world, and its answers may change only between beats.
 */
@FunctionalInterface
public interface LinkFilter {
    /** {@code cause} is the strongest property, hit or relay that the sensor felt in this beat, or else {@link Cause.Drift}. */
    boolean allows(Handle thing, String buff, Cause cause);
}
