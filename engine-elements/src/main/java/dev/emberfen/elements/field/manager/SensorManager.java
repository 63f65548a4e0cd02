package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.util.IntList;
import dev.emberfen.elements.core.util.SlotSet;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.field.Shape;
import java.util.Arrays;
import java.util.List;

/** Knows every property and sensor, and which of them are awake. Things are slots here. */
public final class SensorManager {
    private static final float SENSOR_CELL = 1;
    private static final float SLEEPER_CELL = 4;

    private final Positions positions = new Positions();
    private final SpatialGrid sensing = new SpatialGrid(positions, SENSOR_CELL);
    private final SpatialGrid sleepers = new SpatialGrid(positions, SLEEPER_CELL);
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
        sleepers.grow(capacity);
        store.grow(capacity);
        intakes.grow(capacity);
        rigs = Arrays.copyOf(rigs, capacity);
        switchedOn = Arrays.copyOf(switchedOn, capacity);
    }

    /** Gives a slot its rig and position. It neither gives nor takes until it {@link #enter enters}. */
    public void prepare(int slot, Rig rig, Vec3 at) {
        rigs[slot] = rig;
        positions.set(slot, at);
        for (int property = 0; property < rig.propertyCount(); property++) {
            longestReach = Math.max(longestReach, rig.property(property).shape().reach());
        }
    }

    public void enter(int slot, int properties) {
        switchOn(slot, properties);
        if (rigs[slot].senses()) {
            sensing.add(slot);
            wakeSourcesNear(slot);
        }
    }

    /** Puts a prepared slot back exactly as it was saved, and wakes nothing. */
    public void restore(int slot, int[] row, int properties, boolean asleep) {
        store.load(slot, row);
        restless.set(slot, !store.atRest(slot));
        switchOn(slot, properties);
        if (asleep) {
            putToSleep(slot);
        }
        if (rigs[slot].senses()) {
            sensing.add(slot);
        }
    }

    public void leave(int slot) {
        sensing.remove(slot);
        restless.remove(slot);
        switchOn(slot, 0);
        store.clear(slot);
    }

    public void move(int slot, Vec3 to) {
        int properties = switchedOn[slot];
        sensing.remove(slot);
        switchOn(slot, 0);
        positions.set(slot, to);
        enter(slot, properties);
    }

    /** Sets which of the slot's properties give anything off, a bit for each. */
    public void switchOn(int slot, int properties) {
        if (switchedOn[slot] != properties) {
            switchedOn[slot] = properties;
            sleepers.remove(slot);
            sources.set(slot, properties != 0);
            sleepChanges.add(slot);
        }
    }

    private void wakeSourcesNear(int slot) {
        sleepers.near(positions.x(slot), positions.y(slot), positions.z(slot), longestReach, nearby);
        for (int i = 0; i < nearby.size(); i++) {
            int source = nearby.get(i);
            if (couldFeel(slot, source)) {
                sleepers.remove(source);
                sources.add(source);
                sleepChanges.add(source);
            }
        }
    }

    private boolean couldFeel(int slot, int source) {
        for (int property = 0; property < rigs[source].propertyCount(); property++) {
            if ((switchedOn[source] & (1 << property)) != 0 && inReach(source, property, slot)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a property would reach a slot's sensor if nothing stood between them. */
    boolean inReach(int source, int property, int slot) {
        Sensor sensor = rigs[slot].sensor(rigs[source].elementOf(property));
        if (sensor == null || slot == source) {
            return false;
        }
        Shape shape = rigs[source].property(property).shape();
        float reach = Math.min(shape.reach(), sensor.range());
        float x = positions.x(source);
        float y = positions.y(source);
        float z = positions.z(source);
        return positions.distanceSquared(slot, x, y, z) <= reach * reach
                && shape.covers(positions.x(slot) - x, positions.y(slot) - y, positions.z(slot) - z);
    }

    void putToSleep(int source) {
        sources.remove(source);
        sleepers.add(source);
        sleepChanges.add(source);
    }

    /** Moves one sensor on by a beat, and returns what it received. */
    public Intakes advance(int slot, int element) {
        intakes.select(slot, element);
        store.advance(slot, element, intakes);
        return intakes;
    }

    /** Call once a slot is committed: it stays awake only if a sensor is away from 0. */
    public void settle(int slot) {
        restless.set(slot, !store.atRest(slot));
    }

    public void endBeat() {
        intakes.endBeat();
    }

    public boolean isAsleep(int slot) {
        return sleepers.contains(slot);
    }

    public Vec3 position(int slot) {
        return positions.get(slot);
    }

    public SensorStore store() {
        return store;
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

    Intakes intakes() {
        return intakes;
    }

    Rig rig(int slot) {
        return rigs[slot];
    }

    int switchedOn(int slot) {
        return switchedOn[slot];
    }
}
