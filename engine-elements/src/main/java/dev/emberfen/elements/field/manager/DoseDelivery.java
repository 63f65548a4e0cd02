package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.util.SlotSet;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Sight;
import java.util.List;

/** Adds the dose of one property or hit to one sensor's intake, if there is a line of sight. */
final class DoseDelivery {
    private final SensorManager manager;
    private final Positions positions;
    private final IntakeBuffer intakes;
    private final RelayManager relays;
    private final SlotSet activeSensors;
    private final List<Element> elements;
    private final Sight sight;
    private final boolean hasWalls;
    private final GatherPhase.SlotLookup lookup;

    DoseDelivery(SensorManager manager, List<Element> elements, Sight sight, GatherPhase.SlotLookup lookup) {
        this.manager = manager;
        this.positions = manager.positions();
        this.intakes = manager.intakes();
        this.relays = manager.relays();
        this.activeSensors = manager.activeSensors();
        this.elements = elements;
        this.sight = sight;
        this.hasWalls = !sight.equals(Sight.OPEN);
        this.lookup = lookup;
    }

    /** Delivers to each of a source's cached pairs. What is the same for all of them is looked up once. */
    void deliverCached(int source, PairCache pairs, int count) {
        SensorLayout layout = manager.layout(source);
        int on = manager.switchedOn(source);
        int property = Integer.numberOfTrailingZeros(on);
        SensorLayout.Emitter emitter = layout.emitter(property);
        boolean plain = on == 1 << property
                && emitter.amount() != 0
                && !(hasWalls || emitter.directed() || relays.isInUse() || lookup.isAnythingIgnored());
        int element = emitter.element();
        int amount = emitter.amount();
        int origin = PackedOrigin.of(source, property);
        for (int i = 0; i < count; i++) {
            int pair = pairs.get(source, i);
            int slot = PackedOrigin.slot(pair);
            if (!plain || pair < 0) {
                deliverProperty(source, layout, pair);
            } else if (intakes.addProperty(slot, element, amount, origin) && !activeSensors.contains(slot)) {
                activeSensors.add(slot);
            }
        }
    }

    void deliverProperty(int source, SensorLayout layout, int cachedPair) {
        int pair = cachedPair < 0 ? ~cachedPair : cachedPair;
        int slot = PackedOrigin.slot(pair);
        if (lookup.ignores(slot, source)
                || (hasWalls && !hasLineOfSight(positions.x(source), positions.y(source), positions.z(source), slot))) {
            return;
        }
        SensorLayout.Emitter emitter = layout.emitter(PackedOrigin.property(pair));
        int amount = cachedPair < 0
                ? IntakeBuffer.saturated(
                        (long) emitter.amount() * manager.layout(slot).gain(emitter.element()))
                : emitter.amount();
        if (amount == 0) {
            return;
        }
        if (intakes.addProperty(slot, emitter.element(), amount, PackedOrigin.of(source, PackedOrigin.property(pair)))
                && !activeSensors.contains(slot)) {
            activeSensors.add(slot);
        }
        if (emitter.directed()) {
            push(
                    slot,
                    emitter.dose().direction(),
                    amount,
                    positions.x(source),
                    positions.y(source),
                    positions.z(source));
        }
        if (relays.isInUse()) {
            relays.feel(
                    slot, emitter.element(), emitter.amount(), PackedOrigin.of(source, PackedOrigin.property(pair)));
        }
    }

    void deliverHit(PendingHit pending, int number, int slot) {
        float x = pending.at().x();
        float y = pending.at().y();
        float z = pending.at().z();
        if (pending.target() == null) {
            boolean covered =
                    pending.hit().shape().covers(positions.x(slot) - x, positions.y(slot) - y, positions.z(slot) - z);
            if (!covered || slot == lookup.slotOf(pending.source()) || !hasLineOfSight(x, y, z, slot)) {
                return;
            }
        }
        for (Dose dose : pending.hit().doses()) {
            int element = SensorLayout.elementIndex(dose.element(), elements);
            if (dose.amount() != 0 && manager.layout(slot).sensor(element) != null) {
                intakes.addHit(slot, element, dose.amount(), PackedOrigin.ofHit(number));
                activeSensors.add(slot);
                if (dose.element().directed()) {
                    push(slot, dose.direction(), dose.amount(), x, y, z);
                }
                relays.feel(slot, element, dose.amount(), PackedOrigin.ofHit(number));
            }
        }
    }

    /** Adds the one amount that a sensor takes from relays in a beat. */
    void deliverRelayed(int relay, int element, int strength, int slot) {
        int amount = Strength.amount(strength);
        if (Strength.isHit(strength)) {
            intakes.addHit(slot, element, amount, PackedOrigin.RELAYED);
        } else {
            amount = IntakeBuffer.saturated((long) amount * manager.layout(slot).gain(element));
            intakes.addProperty(slot, element, amount, PackedOrigin.RELAYED);
        }
        if (elements.get(element).directed()) {
            push(slot, Vec3.ZERO, amount, positions.x(relay), positions.y(relay), positions.z(relay));
        }
    }

    boolean hasLineOfSight(float x, float y, float z, int slot) {
        return sight.clear(x, y, z, positions.x(slot), positions.y(slot), positions.z(slot));
    }

    private void push(int slot, Vec3 along, int amount, float x, float y, float z) {
        if (along.dot(along) > 0) {
            intakes.addPush(along.x() * amount, along.y() * amount, along.z() * amount);
            return;
        }
        float distance = (float) Math.sqrt(positions.distanceSquared(slot, x, y, z));
        if (distance > 0) {
            float scale = amount / distance;
            intakes.addPush(
                    (positions.x(slot) - x) * scale, (positions.y(slot) - y) * scale, (positions.z(slot) - z) * scale);
        }
    }
}
