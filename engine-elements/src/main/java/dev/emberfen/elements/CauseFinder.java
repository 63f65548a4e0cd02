package dev.emberfen.elements;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.field.manager.IntakeBuffer;
import dev.emberfen.elements.field.manager.PackedOrigin;
import dev.emberfen.elements.field.manager.PendingHit;
import dev.emberfen.elements.field.manager.RelayManager;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the packed origin of an amount that a sensor has received in this beat into a {@link Cause}. */
final class CauseFinder {
    private final WorldState world;
    private final List<PendingHit> hits;

    /** {@code hits} holds those of the beat under way. */
    CauseFinder(WorldState world, List<PendingHit> hits) {
        this.world = world;
        this.hits = hits;
    }

    /** The strongest source in the selected intake, which is this sensor's, or drift if it received nothing. */
    Cause ofIntake(int slot, int element) {
        IntakeBuffer intake = world.sensors.intakes();
        return intake.any() ? of(slot, element, intake.origin(), null) : new Cause.Drift();
    }

    /** Returns {@code last} if that is still right, so that a steady circuit allocates nothing. */
    Cause of(int slot, int element, int origin, @Nullable Cause last) {
        if (origin == PackedOrigin.RELAYED) {
            return ofRelay(slot, element, last);
        }
        if (PackedOrigin.isHit(origin)) {
            PendingHit hit = hits.get(PackedOrigin.hit(origin));
            return last instanceof Cause.FromHit known
                            && Objects.equals(known.source(), hit.source())
                            && Objects.equals(known.buff(), hit.buff())
                    ? known
                    : new Cause.FromHit(hit.source(), hit.buff());
        }
        int source = PackedOrigin.slot(origin);
        String buff = world.slots.resolvedKind(source).enablingBuffOf(PackedOrigin.property(origin));
        return last instanceof Cause.FromProperty known
                        && world.slots.slotOf(known.source()) == source
                        && Objects.equals(known.buff(), buff)
                ? known
                : new Cause.FromProperty(world.slots.handle(source), buff);
    }

    private Cause ofRelay(int slot, int element, @Nullable Cause last) {
        RelayManager relays = world.sensors.relays();
        int relay = requireNonNull(relays.committing(slot, element)).relayedFrom();
        Cause before =
                requireNonNull(requireNonNull(relays.state(relay, element)).cause());
        Cause origin = before instanceof Cause.FromRelay passed ? passed.origin() : before;
        return last instanceof Cause.FromRelay known
                        && world.slots.slotOf(known.relay()) == relay
                        && known.origin().equals(origin)
                ? known
                : new Cause.FromRelay(world.slots.handle(relay), origin);
    }
}
