package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.Cause;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Conductor} between two beats, for snapshots and hashes.
 *
 * @param received the {@link Strength} and the birth of each amount that it remembers, in turn
 * @param strength what it passes on in the next beat, or 0
 * @param birth the beat in which that left its real source
 * @param cause where it got that; null if it passes nothing on
 */
public record SavedConductor(
        int element,
        List<Integer> received,
        int strength,
        int birth,
        @Nullable Cause cause) {}
