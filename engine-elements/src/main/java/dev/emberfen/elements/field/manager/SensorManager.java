package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.util.IntList;
import dev.emberfen.elements.core.util.SlotSet;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Sensor;
import java.util.Arrays;
import java.util.List;

/** Tracks every thing's properties and sensors, by slot, and which of them need work in the next beat. */
public final class SensorManager {
    private static final float SENSOR_CELL = 1;
    private static final float SOURCE_CELL = 2;

    private final Positions positions = new Positions();
    private final SpatialGrid sensorGrid = new SpatialGrid(positions, SENSOR_CELL);
    /** Only the sources that must hear of a change nearby: those that are asleep, or whose pairs are cached. */
    private final SpatialGrid sourceGrid = new SpatialGrid(positions, SOURCE_CELL);

    private final PairCache pairs = new PairCache();
    private final SlotSet activeSources = new SlotSet();
    private final SlotSet activeSensors = new SlotSet();
    private final IntList nearby = new IntList();
    private final SlotSet sleepChanges;
    private final SensorStore store;
    private final IntakeBuffer intakes;
    private final RelayManager relays;
    private SensorLayout[] layouts = new SensorLayout[0];
    private int[] switchedOn = new int[0];
    private float longestReach;
    private int sourceCount;

    /** Each slot that falls asleep or wakes is added to {@code sleepChanges}. */
    public SensorManager(List<Element> elements, SlotSet sleepChanges) {
        this.sleepChanges = sleepChanges;
        store = new SensorStore(elements);
        intakes = new IntakeBuffer(elements.size());
        relays = new RelayManager(elements.size());
    }

    public void grow(int capacity) {
        positions.grow(capacity);
        sensorGrid.grow(capacity);
        sourceGrid.grow(capacity);
        pairs.grow(capacity);
        layouts = Arrays.copyOf(layouts, capacity);
        switchedOn = Arrays.copyOf(switchedOn, capacity);
    }

    /** Sets a slot's layout and position. It emits and senses nothing until {@link #enter}. */
    public void prepare(int slot, SensorLayout layout, Vec3 at) {
        layouts[slot] = layout;
        positions.set(slot, at);
        longestReach = Math.max(longestReach, layout.longestReach());
        for (int element : layout.sensedElements()) {
            if (slot >= store.capacity(element)) {
                store.grow(element, layouts.length);
                intakes.grow(element, layouts.length);
            }
        }
    }

    public void enter(int slot, int properties) {
        switchOn(slot, properties);
        startSensing(slot, true);
    }

    /** Puts a prepared slot back exactly as it was saved, and wakes nothing. */
    public void restore(int slot, int[] row, int properties, boolean asleep) {
        store.load(slot, layouts[slot], row);
        updateActive(slot);
        switchOn(slot, properties);
        if (asleep) {
            putToSleep(slot);
        }
        startSensing(slot, false);
    }

    public void leave(int slot) {
        stopSensing(slot);
        activeSensors.remove(slot);
        switchOn(slot, 0);
        store.clear(slot);
        relays.leave(slot);
    }

    public void move(int slot, Vec3 to) {
        if (switchedOn[slot] != 0) {
            wake(slot);
            forgetPairs(slot, true);
        }
        if (!sensorGrid.contains(slot)) {
            positions.set(slot, to);
            startSensing(slot, true);
            return;
        }
        // A sleeping source reached nothing where the thing was.
        if (sourceGrid.size() > sourceCount - activeSources.size()) {
            invalidateSourcesNear(slot, false);
        }
        sensorGrid.move(slot, to);
        invalidateSourcesNear(slot, true);
    }

    /** Sets which of the slot's properties give anything off, a bit for each. */
    public void switchOn(int slot, int properties) {
        if (switchedOn[slot] != properties) {
            sourceCount += (properties == 0 ? 0 : 1) - (switchedOn[slot] == 0 ? 0 : 1);
            switchedOn[slot] = properties;
            sourceGrid.remove(slot);
            pairs.invalidate(slot, false);
            activeSources.set(slot, properties != 0);
            sleepChanges.add(slot);
        }
    }

    private void startSensing(int slot, boolean wake) {
        if (layouts[slot].sensedElements().length > 0) {
            sensorGrid.add(slot);
            invalidateSourcesNear(slot, wake);
        }
    }

    private void stopSensing(int slot) {
        if (sensorGrid.contains(slot)) {
            sensorGrid.remove(slot);
            invalidateSourcesNear(slot, false);
        }
    }

    private void invalidateSourcesNear(int slot, boolean wake) {
        if (sourceGrid.size() == 0) {
            return;
        }
        sourceGrid.near(positions.x(slot), positions.y(slot), positions.z(slot), longestReach, nearby);
        for (int i = 0; i < nearby.size(); i++) {
            int source = nearby.get(i);
            if (anyPropertyReaches(slot, source)) {
                if (wake) {
                    wake(source);
                }
                forgetPairs(source, true);
            }
        }
    }

    private void wake(int source) {
        if (!activeSources.contains(source)) {
            activeSources.add(source);
            sleepChanges.add(source);
        }
    }

    private void forgetPairs(int source, boolean likelyAgain) {
        pairs.invalidate(source, likelyAgain);
        if (activeSources.contains(source)) {
            sourceGrid.remove(source);
        }
    }

    private void watch(int source) {
        if (!sourceGrid.contains(source)) {
            sourceGrid.add(source);
        }
    }

    private boolean anyPropertyReaches(int slot, int source) {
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
            float reach = layouts[source].emitter(property).shape().reach();
            sensorGrid.near(positions.x(source), positions.y(source), positions.z(source), reach, nearby);
            for (int i = 0; i < nearby.size(); i++) {
                if (inReach(source, property, nearby.get(i))) {
                    int pair = PackedOrigin.of(nearby.get(i), property);
                    found.add(
                            layouts[nearby.get(i)].gain(layouts[source]
                                                    .emitter(property)
                                                    .element())
                                            == 1
                                    ? pair
                                    : ~pair);
                }
            }
        }
        if (pairs.put(source, found)) {
            watch(source);
        }
    }

    private boolean inReach(int source, int property, int slot) {
        SensorLayout.Emitter emitter = layouts[source].emitter(property);
        Sensor sensor = layouts[slot].sensor(emitter.element());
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
        watch(source);
        activeSources.remove(source);
        sleepChanges.add(source);
    }

    /** Selects what a sensor received, and returns its cell a beat later, which the caller must store. */
    public int nextCell(int slot, int element, int cell) {
        intakes.select(slot, element);
        return cell == 0 && !intakes.any() ? 0 : store.nextCell(slot, element, cell, intakes);
    }

    /** Keeps a committed slot awake only if a sensor is away from 0. */
    public void updateActive(int slot) {
        activeSensors.set(slot, !store.atRest(slot, layouts[slot]));
    }

    public void endBeat() {
        intakes.endBeat();
        relays.endBeat();
    }

    public boolean isAsleep(int slot) {
        return switchedOn[slot] != 0 && !activeSources.contains(slot);
    }

    public Vec3 position(int slot) {
        return positions.get(slot);
    }

    /** Its x, y or z, for an axis of 0, 1 or 2. */
    public float coordinate(int slot, int axis) {
        return axis == 0 ? positions.x(slot) : axis == 1 ? positions.y(slot) : positions.z(slot);
    }

    public SensorStore store() {
        return store;
    }

    public RelayManager relays() {
        return relays;
    }

    public IntakeBuffer intakes() {
        return intakes;
    }

    /** The slots whose properties are looked at in each beat. */
    public SlotSet activeSources() {
        return activeSources;
    }

    /** The slots with a sensor that is away from 0 or has just received something, and the live relays. */
    public SlotSet activeSensors() {
        return activeSensors;
    }

    Positions positions() {
        return positions;
    }

    SpatialGrid sensorGrid() {
        return sensorGrid;
    }

    PairCache pairs() {
        return pairs;
    }

    SensorLayout layout(int slot) {
        return layouts[slot];
    }

    int switchedOn(int slot) {
        return switchedOn[slot];
    }
}
