package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.util.IntList;
import dev.emberfen.elements.core.util.SlotSet;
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
    private final Roster roster;
    private final Delivery delivery;
    private List<PendingHit> hits = List.of();
    private int nextHit;
    private int nextSource = SlotSet.NONE;
    // The hit or the source that a slice stopped in the middle of: its own units, and then its targets.
    private final IntList targets = new IntList();
    private int source = SlotSet.NONE;
    private int unitsOwed;
    private int nextTarget;

    public Gathering(SensorManager manager, List<Element> elements, Sight sight, Roster roster) {
        this.manager = manager;
        this.roster = roster;
        delivery = new Delivery(manager, elements, sight, roster);
    }

    public void begin(List<PendingHit> hits) {
        this.hits = hits;
        nextHit = 0;
        nextSource = manager.sources().next(0);
    }

    public boolean done() {
        return !isMidway() && nextHit >= hits.size() && nextSource == SlotSet.NONE;
    }

    private boolean isMidway() {
        return unitsOwed > 0 || nextTarget < targets.size();
    }

    /** Does at most {@code budget} units, each a property or a hit, or its pairing with a sensor. Returns how many. */
    public int work(int budget) {
        int left = budget;
        while (left > 0 && !done()) {
            if (isMidway()) {
                left -= resume(left);
            } else if (nextHit < hits.size()) {
                startHit(hits.get(nextHit++));
            } else {
                left -= wholeSources(left);
                if (left > 0 && nextSource != SlotSet.NONE) {
                    startSource();
                }
            }
        }
        return budget - left;
    }

    /** Goes through sources for as long as their pairs are known and fit the budget: most of any steady beat. */
    private int wholeSources(int budget) {
        Pairs pairs = manager.pairs();
        SlotSet sources = manager.sources();
        int units = 0;
        int slot = nextSource;
        for (; slot != SlotSet.NONE; slot = sources.next(slot + 1)) {
            int count = pairs.count(slot);
            int cost = count + Integer.bitCount(manager.switchedOn(slot));
            if (count == Pairs.UNKNOWN || count == 0 || cost > budget - units) {
                break;
            }
            Rig rig = manager.rig(slot);
            for (int i = 0; i < count; i++) {
                delivery.ofProperty(slot, rig, pairs.get(slot, i));
            }
            units += cost;
        }
        nextSource = slot;
        return units;
    }

    private void startSource() {
        source = nextSource;
        nextSource = manager.sources().next(source + 1);
        unitsOwed = Integer.bitCount(manager.switchedOn(source));
        nextTarget = 0;
        manager.findPairs(source, targets);
        if (targets.size() == 0) {
            manager.putToSleep(source);
        }
    }

    private void startHit(PendingHit pending) {
        source = SlotSet.NONE;
        unitsOwed = 1;
        nextTarget = 0;
        targets.clear();
        if (pending.target() == null) {
            Vec3 at = pending.at();
            manager.sensing().near(at.x(), at.y(), at.z(), pending.hit().shape().reach(), targets);
        } else if (roster.slotOf(pending.target()) >= 0) {
            targets.add(roster.slotOf(pending.target()));
        }
    }

    private int resume(int budget) {
        int units = Math.min(budget, unitsOwed);
        unitsOwed -= units;
        for (; units < budget && nextTarget < targets.size(); units++) {
            int target = targets.get(nextTarget++);
            if (source == SlotSet.NONE) {
                delivery.ofHit(hits.get(nextHit - 1), nextHit - 1, target);
            } else {
                delivery.ofProperty(source, manager.rig(source), target);
            }
        }
        return units;
    }
}
