package dev.emberfen.elements.field.manager;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.util.IntList;
import dev.emberfen.elements.core.util.SlotSet;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Sight;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first half of a beat: carries each hit and each waking property to the sensors, a bounded slice at a time. */
public final class Gathering {
    /** What the gathering needs to know about the things behind the slots. */
    public interface Roster {
        /** The handle's slot, or -1 if it is null or stale. */
        int slotOf(@Nullable Handle handle);

        /** Whether {@code slot} is set not to feel the properties of {@code source}. */
        boolean ignores(int slot, int source);
    }

    private final SensorManager manager;
    private final Positions positions;
    private final List<Element> elements;
    private final Sight sight;
    private final Roster roster;
    private final IntList targets = new IntList();
    private List<PendingHit> hits = List.of();
    private int hit;
    private int source;
    private int property;
    private int target;
    private boolean sourceHasSensors;

    public Gathering(SensorManager manager, List<Element> elements, Sight sight, Roster roster) {
        this.manager = manager;
        this.positions = manager.positions();
        this.elements = elements;
        this.sight = sight;
        this.roster = roster;
    }

    public void begin(List<PendingHit> hits) {
        this.hits = hits;
        hit = -1;
        target = 0;
        targets.clear();
        startSource(manager.sources().next(0));
    }

    public boolean done() {
        return target == targets.size() && hit + 1 >= hits.size() && source == SlotSet.NONE;
    }

    /** Does at most {@code budget} units, each a property or a hit, or its pairing with a sensor. Returns how many. */
    public int work(int budget) {
        int units = 0;
        for (; units < budget && !done(); units++) {
            if (target < targets.size()) {
                if (hit < hits.size()) {
                    deliverHit(targets.get(target++));
                } else {
                    deliverProperty(targets.get(target++));
                    leaveSourceIfDone();
                }
            } else if (hit + 1 < hits.size()) {
                findHitTargets(hits.get(++hit));
            } else {
                hit = hits.size();
                findPropertyTargets();
                leaveSourceIfDone();
            }
        }
        return units;
    }

    private void startSource(int slot) {
        source = slot;
        property = -1;
        sourceHasSensors = false;
    }

    private int propertiesLeft() {
        return (int) (manager.switchedOn(source) & (-1L << (property + 1)));
    }

    private void leaveSourceIfDone() {
        if (target == targets.size() && propertiesLeft() == 0) {
            if (!sourceHasSensors) {
                manager.putToSleep(source);
            }
            startSource(manager.sources().next(source + 1));
        }
    }

    private void findPropertyTargets() {
        property = Integer.numberOfTrailingZeros(propertiesLeft());
        float reach = manager.rig(source).property(property).shape().reach();
        manager.sensing().near(positions.x(source), positions.y(source), positions.z(source), reach, targets);
        int kept = 0;
        for (int i = 0; i < targets.size(); i++) {
            if (manager.inReach(source, property, targets.get(i))) {
                targets.set(kept++, targets.get(i));
            }
        }
        targets.truncate(kept);
        target = 0;
        sourceHasSensors |= kept > 0;
    }

    private void deliverProperty(int slot) {
        float x = positions.x(source);
        float y = positions.y(source);
        float z = positions.z(source);
        if (roster.ignores(slot, source) || !sees(x, y, z, slot)) {
            return;
        }
        Dose dose = manager.rig(source).property(property).dose();
        int element = manager.rig(source).elementOf(property);
        int gain = requireNonNull(manager.rig(slot).sensor(element)).gain();
        int amount = Intakes.saturated((long) dose.amount() * gain);
        give(slot, element, dose, amount, Origins.ofProperty(source, property), x, y, z);
    }

    private void findHitTargets(PendingHit pending) {
        target = 0;
        if (pending.target() == null) {
            Vec3 at = pending.at();
            manager.sensing().near(at.x(), at.y(), at.z(), pending.hit().shape().reach(), targets);
            return;
        }
        targets.clear();
        int slot = roster.slotOf(pending.target());
        if (slot >= 0) {
            targets.add(slot);
        }
    }

    private void deliverHit(int slot) {
        PendingHit pending = hits.get(hit);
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
            if (manager.rig(slot).sensor(element) != null) {
                give(slot, element, dose, dose.amount(), Origins.ofHit(hit), x, y, z);
            }
        }
    }

    private boolean sees(float x, float y, float z, int slot) {
        return sight.clear(x, y, z, positions.x(slot), positions.y(slot), positions.z(slot));
    }

    private void give(int slot, int element, Dose dose, int amount, long origin, float x, float y, float z) {
        if (amount == 0) {
            return;
        }
        Intakes intakes = manager.intakes();
        intakes.add(slot, element, amount, Origins.isHit(origin), origin);
        manager.restless().add(slot);
        if (!dose.element().directed()) {
            return;
        }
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
