package dev.emberfen.elements;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Where a relay got what it passes on, as plain fields for snapshots and hashes.
 *
 * @param relay the relay before it, or null if it is the first
 * @param source the thing at the start of the chain, which only a hit may lack
 */
record FlatCause(
        @Nullable Handle relay,
        boolean hit,
        @Nullable Handle source,
        @Nullable String buff) {
    static FlatCause of(Cause cause) {
        Handle relay = cause instanceof Cause.FromRelay passed ? passed.relay() : null;
        Cause origin = cause instanceof Cause.FromRelay passed ? passed.origin() : cause;
        if (origin instanceof Cause.FromProperty property) {
            return new FlatCause(relay, false, property.source(), property.buff());
        }
        Cause.FromHit hit = (Cause.FromHit) origin;
        return new FlatCause(relay, true, hit.source(), hit.buff());
    }

    @Nullable
    Handle neighbour() {
        return relay != null ? relay : source;
    }

    Cause toCause() {
        Cause origin = hit || source == null ? new Cause.FromHit(source, buff) : new Cause.FromProperty(source, buff);
        return relay == null ? origin : new Cause.FromRelay(relay, origin);
    }
}
