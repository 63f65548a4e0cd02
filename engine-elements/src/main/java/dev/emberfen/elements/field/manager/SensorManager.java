package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.util.IntList;
import dev.emberfen.elements.core.util.SlotSet;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Sensor;
import java.util.Arrays;
import java.util.List;

/** Knows every property and sensor, and which of them are awake. Things are slots here. */
public final class SensorManager {
    private static final float SENSOR_CELL = 1;
    private static final float SOURCE_CELL = 2;

    private final Positions positions = new Positions();
    private final SpatialGrid sensing = new SpatialGrid(positions, SENSOR_CELL);
    private final SpatialGrid emitting = new SpatialGrid(positions, SOURCE_CELL);
    private final Pairs pairs = new Pairs();
    private final SlotSet sources = new SlotSet();
    private final SlotSet restless = new SlotSet();
    private final IntList nearby = new IntList();
    private final SlotSet sleepChanges;
    private final SensorStore store;
    private final Intakes intakes;
    private Rig[] rigs = new Rig[0];
    private int[] switchedOn = new int[0];
    private float longestReach;

    /** Each slot that falls asleep or wakes is added to {@code sleepChanges}. */
    public SensorManager(List<Element> elements, SlotSet sleepChanges) {
        this.sleepChanges = sleepChanges;
        store = new SensorStore(elements);
        intakes = new Intakes(elements.size());
    }

    public void grow(int capacity) {
        positions.grow(capacity);
        sensing.grow(capacity);
        emitting.grow(capacity);
        pairs.grow(capacity);
        rigs = Arrays.copyOf(rigs, capacity);
        switchedOn = Arrays.copyOf(switchedOn, capacity);
    }

    /** Gives a slot its rig and position. It neither gives nor takes until it {@link #enter enters}. */
    public void prepare(int slot, Rig rig, Vec3 at) {
        rigs[slot] = rig;
        positions.set(slot, at);
        longestReach = Math.max(longestReach, rig.longestReach());
        for (int element : rig.sensed()) {
            if (slot >= store.capacity(element)) {
                store.grow(element, rigs.length);
                intakes.grow(element, rigs.length);
            }
        }
    }

    public void enter(int slot, int properties) {
        switchOn(slot, properties);
        startSensing(slot, true);
    }

    /** Puts a prepared slot back exactly as it was saved, and wakes nothing. */
    public void restore(int slot, int[] row, int properties, boolean asleep) {
        store.load(slot, rigs[slot], row);
        settle(slot);
        switchOn(slot, properties);
        if (asleep) {
            putToSleep(slot);
        }
        startSensing(slot, false);
    }

    public void leave(int slot) {
        stopSensing(slot);
        restless.remove(slot);
        switchOn(slot, 0);
        store.clear(slot);
    }

    public void move(int slot, Vec3 to) {
        int properties = switchedOn[slot];
        stopSensing(slot);
        switchOn(slot, 0);
        positions.set(slot, to);
        enter(slot, properties);
    }

    /** Sets which of the slot's properties give anything off, a bit for each. */
    public void switchOn(int slot, int properties) {
        if (switchedOn[slot] != properties) {
            if (switchedOn[slot] == 0) {
                emitting.add(slot);
            } else if (properties == 0) {
                emitting.remove(slot);
            }
            switchedOn[slot] = properties;
            pairs.forget(slot);
            sources.set(slot, properties != 0);
            sleepChanges.add(slot);
        }
    }

    private void startSensing(int slot, boolean wake) {
        if (rigs[slot].sensed().length > 0) {
            sensing.add(slot);
            tellSourcesNear(slot, wake);
        }
    }

    private void stopSensing(int slot) {
        if (sensing.contains(slot)) {
            sensing.remove(slot);
            tellSourcesNear(slot, false);
        }
    }

    private void tellSourcesNear(int slot, boolean wake) {
        emitting.near(positions.x(slot), positions.y(slot), positions.z(slot), longestReach, nearby);
        for (int i = 0; i < nearby.size(); i++) {
            int source = nearby.get(i);
            if (couldFeel(slot, source)) {
                pairs.forget(source);
                if (wake && !sources.contains(source)) {
                    sources.add(source);
                    sleepChanges.add(source);
                }
            }
        }
    }

    private boolean couldFeel(int slot, int source) {
        for (int left = switchedOn[source]; left != 0; left &= left - 1) {
            if (inReach(source, Integer.numberOfTrailingZeros(left), slot)) {
                return true;
            }
        }
        return false;
    }

    /** Replaces {@code found} with each sensor that a property of the source would reach if nothing stood between. */
    void findPairs(int source, IntList found) {
        found.clear();
        for (int left = switchedOn[source]; left != 0; left &= left - 1) {
            int property = Integer.numberOfTrailingZeros(left);
            float reach = rigs[source].emitter(property).shape().reach();
            sensing.near(positions.x(source), positions.y(source), positions.z(source), reach, nearby);
            for (int i = 0; i < nearby.size(); i++) {
                if (inReach(source, property, nearby.get(i))) {
                    int pair = Origins.of(nearby.get(i), property);
                    found.add(
                            rigs[nearby.get(i)].gain(rigs[source]
                                                    .emitter(property)
                                                    .element())
                                            == 1
                                    ? pair
                                    : ~pair);
                }
            }
        }
        pairs.remember(source, found);
    }

    private boolean inReach(int source, int property, int slot) {
        Rig.Emitter emitter = rigs[source].emitter(property);
        Sensor sensor = rigs[slot].sensor(emitter.element());
        if (sensor == null || slot == source) {
            return false;
        }
        float reach = Math.min(emitter.shape().reach(), sensor.range());
        float x = positions.x(source);
        float y = positions.y(source);
        float z = positions.z(source);
        return positions.distanceSquared(slot, x, y, z) <= reach * reach
                && emitter.shape().covers(positions.x(slot) - x, positions.y(slot) - y, positions.z(slot) - z);
    }

    void putToSleep(int source) {
        sources.remove(source);
        sleepChanges.add(source);
    }

    /** Selects what a sensor received, and returns its cell a beat later, which the caller must store. */
    public int advanced(int slot, int element, int cell) {
        intakes.select(slot, element);
        return cell == 0 && !intakes.any() ? 0 : store.advanced(slot, element, cell, intakes);
    }

    /** Keeps a committed slot awake only if a sensor is away from 0. */
    public void settle(int slot) {
        restless.set(slot, !store.atRest(slot, rigs[slot]));
    }

    public void endBeat() {
        intakes.endBeat();
    }

    public boolean isAsleep(int slot) {
        return switchedOn[slot] != 0 && !sources.contains(slot);
    }

    public Vec3 position(int slot) {
        return positions.get(slot);
    }

    public SensorStore store() {
        return store;
    }

    public Intakes intakes() {
        return intakes;
    }

    /** The slots whose properties are looked at in each beat. */
    public SlotSet sources() {
        return sources;
    }

    /** The slots with a sensor that is away from 0 or has just received something. */
    public SlotSet restless() {
        return restless;
    }

    Positions positions() {
        return positions;
    }

    SpatialGrid sensing() {
        return sensing;
    }

    Pairs pairs() {
        return pairs;
    }

    Rig rig(int slot) {
        return rigs[slot];
    }

    int switchedOn(int slot) {
        return switchedOn[slot];
    }
}
