package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Hit;
import org.jspecify.annotations.Nullable;

/**
 * A hit that waits for its beat.
 *
 * @param source the thing that does not feel it
 * @param target the only thing that feels it, wherever that is; null for all that its shape covers
 * @param buff the buff that delivered it
 */
public record PendingHit(
        Hit hit,
        Vec3 at,
        @Nullable Handle source,
        @Nullable Handle target,
        @Nullable String buff) {}
