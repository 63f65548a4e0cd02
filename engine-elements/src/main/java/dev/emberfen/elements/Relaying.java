package dev.emberfen.elements;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.field.Element;
import org.jspecify.annotations.Nullable;

/**
 * What a live relay passes on in the next beat.
 *
 * @param source the neighbour that it got this from: another relay, or the real source. It may have been removed since,
 *     and is null for a hit that had no source
 */
public record Relaying(
        Element element, int amount, float reach, @Nullable Handle source) {}
