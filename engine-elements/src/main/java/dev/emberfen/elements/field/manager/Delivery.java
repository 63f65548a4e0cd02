package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.util.SlotSet;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Sight;
import java.util.List;

/** Gives one property or one hit to one sensor, if nothing is in the way. */
final class Delivery {
    private final SensorManager manager;
    private final Positions positions;
    private final Intakes intakes;
    private final SlotSet restless;
    private final List<Element> elements;
    private final Sight sight;
    private final boolean hasWalls;
    private final Gathering.Roster roster;

    Delivery(SensorManager manager, List<Element> elements, Sight sight, Gathering.Roster roster) {
        this.manager = manager;
        this.positions = manager.positions();
        this.intakes = manager.intakes();
        this.restless = manager.restless();
        this.elements = elements;
        this.sight = sight;
        this.hasWalls = !sight.equals(Sight.OPEN);
        this.roster = roster;
    }

    void ofProperty(int source, Rig rig, int marked) {
        int pair = marked < 0 ? ~marked : marked;
        int slot = Origins.slot(pair);
        if (roster.ignores(slot, source)
                || (hasWalls && !sees(positions.x(source), positions.y(source), positions.z(source), slot))) {
            return;
        }
        Rig.Emitter emitter = rig.emitter(Origins.property(pair));
        int amount = marked < 0
                ? Intakes.saturated((long) emitter.amount() * manager.rig(slot).gain(emitter.element()))
                : emitter.amount();
        if (amount == 0) {
            return;
        }
        if (intakes.addProperty(slot, emitter.element(), amount, Origins.of(source, Origins.property(pair)))
                && !restless.contains(slot)) {
            restless.add(slot);
        }
        if (emitter.directed()) {
            push(slot, emitter.dose(), amount, positions.x(source), positions.y(source), positions.z(source));
        }
    }

    void ofHit(PendingHit pending, int number, int slot) {
        float x = pending.at().x();
        float y = pending.at().y();
        float z = pending.at().z();
        if (pending.target() == null) {
            boolean covered =
                    pending.hit().shape().covers(positions.x(slot) - x, positions.y(slot) - y, positions.z(slot) - z);
            if (!covered || slot == roster.slotOf(pending.source()) || !sees(x, y, z, slot)) {
                return;
            }
        }
        for (Dose dose : pending.hit().doses()) {
            int element = Rig.numberOf(dose.element(), elements);
            if (dose.amount() != 0 && manager.rig(slot).sensor(element) != null) {
                intakes.addHit(slot, element, dose.amount(), Origins.ofHit(number));
                restless.add(slot);
                if (dose.element().directed()) {
                    push(slot, dose, dose.amount(), x, y, z);
                }
            }
        }
    }

    private boolean sees(float x, float y, float z, int slot) {
        return sight.clear(x, y, z, positions.x(slot), positions.y(slot), positions.z(slot));
    }

    private void push(int slot, Dose dose, int amount, float x, float y, float z) {
        Vec3 along = dose.direction();
        if (along.dot(along) > 0) {
            intakes.addPush(along.x() * amount, along.y() * amount, along.z() * amount);
            return;
        }
        float distance = (float) StrictMath.sqrt(positions.distanceSquared(slot, x, y, z));
        if (distance > 0) {
            float scale = amount / distance;
            intakes.addPush(
                    (positions.x(slot) - x) * scale, (positions.y(slot) - y) * scale, (positions.z(slot) - z) * scale);
        }
    }
}
