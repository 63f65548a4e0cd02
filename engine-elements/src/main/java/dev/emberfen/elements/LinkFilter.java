package dev.emberfen.elements;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Handle;

/**
 * The host's say in whether a link makes its offer. It is asked in the middle of a beat, so it must not call the world,
 * and its answers may change only between beats.
 */
@FunctionalInterface
public interface LinkFilter {
    /** {@code cause} is the strongest property or hit that the sensor felt in this beat, or else {@link Cause.Drift}. */
    boolean allows(Handle thing, String buff, Cause cause);
}
