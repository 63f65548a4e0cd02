package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.util.IntList;
import dev.emberfen.elements.core.util.SlotSet;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Sight;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Delivers every hit, active property and relayed amount to the sensors in reach, in the first half of a beat. It can stop when a
 * budget is spent, and resume.
 */
public final class GatherPhase {
    /** What this phase needs to know about the things in the slots. */
    public interface SlotLookup {
        /** The handle's slot, or -1 if it is null or stale. */
        int slotOf(@Nullable Handle handle);

        /** Whether {@code slot} is set not to feel the properties of {@code source}. */
        boolean ignores(int slot, int source);

        boolean isAnythingIgnored();
    }

    private final SensorManager manager;
    private final SlotLookup lookup;
    private final DoseDelivery delivery;
    private final RelayDelivery relayDelivery;
    private List<PendingHit> hits = List.of();
    private int nextHit;
    private int nextSource = SlotSet.NONE;
    // The hit or the source that a slice stopped in the middle of. Its setup units are charged first, then its targets.
    private final IntList targets = new IntList();
    private int source = SlotSet.NONE;
    private int setupUnitsLeft;
    private int nextTarget;

    public GatherPhase(SensorManager manager, List<Element> elements, Sight sight, SlotLookup lookup) {
        this.manager = manager;
        this.lookup = lookup;
        delivery = new DoseDelivery(manager, elements, sight, lookup);
        relayDelivery = new RelayDelivery(manager, elements.size(), delivery, lookup);
    }

    public void begin(List<PendingHit> hits) {
        this.hits = hits;
        nextHit = 0;
        nextSource = manager.activeSources().next(0);
        relayDelivery.begin();
    }

    public boolean done() {
        return areSourcesDone() && relayDelivery.done();
    }

    private boolean areSourcesDone() {
        return !isMidway() && nextHit >= hits.size() && nextSource == SlotSet.NONE;
    }

    private boolean isMidway() {
        return setupUnitsLeft > 0 || nextTarget < targets.size();
    }

    /** Does at most {@code budget} units, each a property, a hit or a relay, or its pairing with a sensor. Returns how many. */
    public int work(int budget) {
        int left = budget;
        while (left > 0 && !areSourcesDone()) {
            if (isMidway()) {
                left -= resume(left);
            } else if (nextHit < hits.size()) {
                startHit(hits.get(nextHit++));
            } else {
                left -= deliverCachedSources(left);
                if (left > 0 && nextSource != SlotSet.NONE) {
                    startSource();
                }
            }
        }
        return budget - left + relayDelivery.work(left);
    }

    /**
     * Adds to a slot's intakes what it takes from relays, which is known only when all has been gathered. Returns whether
     * the slot has a part in this beat's conduction.
     */
    public boolean takeInRelayed(int slot, int beat) {
        boolean conducts = false;
        for (int element : manager.layout(slot).sensedElements()) {
            Conductor conductor = manager.relays().beginCommit(slot, element, beat);
            if (conductor != null) {
                conducts = true;
                if (conductor.relayed != 0) {
                    delivery.deliverRelayed(conductor.relayedFrom, element, conductor.relayed, slot);
                }
            }
        }
        return conducts;
    }

    /** The fast path: delivers whole sources for as long as their pairs are cached and fit the budget. */
    private int deliverCachedSources(int budget) {
        PairCache pairs = manager.pairs();
        SlotSet sources = manager.activeSources();
        int units = 0;
        int slot = nextSource;
        for (; slot != SlotSet.NONE; slot = sources.next(slot + 1)) {
            int count = pairs.count(slot);
            int cost = count + Integer.bitCount(manager.switchedOn(slot));
            if (count == PairCache.UNKNOWN || count == 0 || cost > budget - units) {
                break;
            }
            delivery.deliverCached(slot, pairs, count);
            units += cost;
        }
        nextSource = slot;
        return units;
    }

    private void startSource() {
        source = nextSource;
        nextSource = manager.activeSources().next(source + 1);
        setupUnitsLeft = Integer.bitCount(manager.switchedOn(source));
        nextTarget = 0;
        manager.findPairs(source, targets);
        if (targets.size() == 0) {
            manager.putToSleep(source);
        }
    }

    private void startHit(PendingHit pending) {
        source = SlotSet.NONE;
        setupUnitsLeft = 1;
        nextTarget = 0;
        targets.clear();
        if (pending.target() == null) {
            Vec3 at = pending.at();
            manager.sensorGrid()
                    .near(at.x(), at.y(), at.z(), pending.hit().shape().reach(), targets);
        } else if (lookup.slotOf(pending.target()) >= 0) {
            targets.add(lookup.slotOf(pending.target()));
        }
    }

    private int resume(int budget) {
        int units = Math.min(budget, setupUnitsLeft);
        setupUnitsLeft -= units;
        for (; units < budget && nextTarget < targets.size(); units++) {
            int target = targets.get(nextTarget++);
            if (source == SlotSet.NONE) {
                delivery.deliverHit(hits.get(nextHit - 1), nextHit - 1, target);
            } else {
                delivery.deliverProperty(source, manager.layout(source), target);
            }
        }
        return units;
    }
}
