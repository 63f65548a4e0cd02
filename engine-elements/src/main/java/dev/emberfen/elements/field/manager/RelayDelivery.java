package dev.emberfen.elements.field.manager;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.util.IntList;
import dev.emberfen.elements.core.util.SlotSet;
import dev.emberfen.elements.field.Sensor;

/**
 * Carries what each live relay passes on to the sensors in its reach, of which each keeps the strongest that is new to
 * it. It can stop when a budget is spent, and resume.
 */
final class RelayDelivery {
    private final SensorManager manager;
    private final RelayManager relays;
    private final Positions positions;
    private final DoseDelivery doses;
    private final GatherPhase.SlotLookup lookup;
    private final int elements;
    private final IntList targets = new IntList();
    private int nextTarget;
    // The relay that the targets are of, and the one after it.
    private int element;
    private int relay;
    private int nextElement;
    private int nextRelay = SlotSet.NONE;

    RelayDelivery(SensorManager manager, int elements, DoseDelivery doses, GatherPhase.SlotLookup lookup) {
        this.manager = manager;
        this.relays = manager.relays();
        this.positions = manager.positions();
        this.elements = elements;
        this.doses = doses;
        this.lookup = lookup;
    }

    void begin() {
        if (relays.isInUse()) {
            nextElement = 0;
            findNext(0);
        }
    }

    boolean done() {
        return nextRelay == SlotSet.NONE && nextTarget >= targets.size();
    }

    /** Does at most {@code budget} units, each a relay or its pairing with a sensor. Returns how many. */
    int work(int budget) {
        int units = 0;
        for (; units < budget && !done(); units++) {
            if (nextTarget < targets.size()) {
                offer(targets.get(nextTarget++));
            } else {
                startRelay();
            }
        }
        return units;
    }

    private void findNext(int from) {
        nextRelay = relays.live(nextElement).next(from);
        while (nextRelay == SlotSet.NONE && ++nextElement < elements) {
            nextRelay = relays.live(nextElement).next(0);
        }
    }

    private void startRelay() {
        element = nextElement;
        relay = nextRelay;
        findNext(relay + 1);
        float reach = relays.findOrCreate(relay, element).now.reach;
        manager.sensorGrid().near(positions.x(relay), positions.y(relay), positions.z(relay), reach, targets);
        int kept = 0;
        for (int i = 0; i < targets.size(); i++) {
            int slot = targets.get(i);
            if (slot != relay && manager.layout(slot).sensor(element) != null) {
                targets.set(kept++, slot);
            }
        }
        targets.truncate(kept);
        nextTarget = 0;
    }

    private void offer(int slot) {
        Conductor.State flow = relays.findOrCreate(relay, element).now;
        Conductor known = relays.find(slot, element);
        if (known != null && (known.now.received.covers(flow.strength, flow.birth) || !isBetter(flow, slot, known))) {
            return;
        }
        Sensor sensor = requireNonNull(manager.layout(slot).sensor(element));
        if (distanceSquared(relay, slot) > sensor.range() * sensor.range()
                || (sensor.gain() == 0 && !Strength.isHit(flow.strength))
                || lookup.ignores(slot, relay)
                || !doses.hasLineOfSight(positions.x(relay), positions.y(relay), positions.z(relay), slot)) {
            return;
        }
        Conductor conductor = relays.findOrCreate(slot, element);
        conductor.relayed = flow.strength;
        conductor.relayedBirth = flow.birth;
        conductor.relayedFrom = relay;
        manager.activeSensors().add(slot);
    }

    /** The stronger, the younger, and then the nearer. Places settle a tie, so that the order of slots cannot steer a push. */
    private boolean isBetter(Conductor.State flow, int slot, Conductor known) {
        if (flow.strength != known.relayed) {
            return flow.strength > known.relayed;
        }
        if (flow.birth != known.relayedBirth) {
            return flow.birth > known.relayedBirth;
        }
        int rival = known.relayedFrom;
        int order = Float.compare(distanceSquared(relay, slot), distanceSquared(rival, slot));
        return (order != 0 ? order : positions.compare(relay, rival)) < 0;
    }

    private float distanceSquared(int from, int slot) {
        return positions.distanceSquared(slot, positions.x(from), positions.y(from), positions.z(from));
    }
}
