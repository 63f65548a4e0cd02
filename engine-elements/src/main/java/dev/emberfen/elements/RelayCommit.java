package dev.emberfen.elements;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.field.manager.Conductor;
import dev.emberfen.elements.field.manager.RelayManager;

/** Decides what a thing passes on in the next beat, once its buffs have settled in this one. */
final class RelayCommit {
    private final WorldState world;
    private final RelayManager relays;
    private final CauseFinder causes;
    private final EventRecorder recorder;

    RelayCommit(WorldState world, CauseFinder causes, EventRecorder recorder) {
        this.world = world;
        this.relays = world.sensors.relays();
        this.causes = causes;
        this.recorder = recorder;
    }

    void run(int slot) {
        ResolvedKind kind = world.slots.resolvedKind(slot);
        for (int element : kind.layout.sensedElements()) {
            Conductor conductor = relays.committing(slot, element);
            if (conductor == null) {
                continue;
            }
            float reach = kind.relayReach(slot, element, world.buffs);
            Cause cause = null;
            if (reach != RelayManager.NO_REACH && conductor.hasArrival()) {
                cause = causes.of(
                        slot,
                        element,
                        conductor.origin(),
                        requireNonNull(relays.state(slot, element)).cause());
                // It must be committed in the next beat even if its sensor is at rest, or it could never go dead.
                world.sensors.activeSensors().add(slot);
            }
            if (relays.endCommit(slot, element, world.beat, reach, cause)) {
                recorder.relayChanged(slot, element, conductor.amount(), cause);
            }
        }
    }
}
