package dev.emberfen.elements;

import dev.emberfen.elements.buff.BuffManager;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.util.IntList;
import dev.emberfen.elements.core.util.SlotSet;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.manager.Origins;
import dev.emberfen.elements.field.manager.SensorManager;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import java.util.IdentityHashMap;
import java.util.List;

/** All that a world knows about its things, and the ways in which that changes between beats. */
final class Store {
    private static final int FIRST_CAPACITY = 64;

    final RuleTable table;
    final List<Element> elements;
    final Slots slots = new Slots();
    final BuffManager buffs = new BuffManager();
    /** The slots that differ from the last snapshot. */
    final SlotSet changed = new SlotSet();

    final SensorManager sensors;
    final Inbox inbox = new Inbox();
    private final IdentityHashMap<Kind, Archetype> archetypes = new IdentityHashMap<>();
    /** How many beats have ended. */
    int beat;

    Store(RuleTable table, List<Element> elements) {
        this.table = table;
        this.elements = List.copyOf(elements);
        sensors = new SensorManager(this.elements, changed);
    }

    Archetype archetype(Kind kind) {
        return archetypes.computeIfAbsent(kind, each -> new Archetype(each, table, elements));
    }

    void ensureCapacity(int wanted) {
        if (wanted > Origins.MOST_SLOTS) {
            throw new IllegalStateException("a world may have at most " + Origins.MOST_SLOTS + " things");
        }
        if (wanted > slots.capacity()) {
            int roomy = Math.min(Origins.MOST_SLOTS, slots.capacity() + slots.capacity() / 4);
            int capacity = Math.max(Math.max(FIRST_CAPACITY, wanted), roomy);
            slots.grow(capacity);
            sensors.grow(capacity);
            buffs.grow(capacity);
        }
    }

    /** Makes a thing that takes no part until it enters. Its states last from {@code fromBeat}. */
    Handle create(Kind kind, Vec3 at, int fromBeat) {
        Archetype archetype = archetype(kind);
        if (slots.isFull()) {
            ensureCapacity(slots.capacity() + 1);
        }
        int slot = slots.claim(archetype);
        sensors.prepare(slot, archetype.rig, at);
        for (Buff state : archetype.holds) {
            buffs.hold(slot, state.index(), archetype.profile.endOf(state, fromBeat));
        }
        changed.add(slot);
        return slots.handle(slot);
    }

    void apply(Change change) {
        int slot = slots.slotOf(change.thing());
        if (slot < 0) {
            return;
        }
        changed.add(slot);
        if (change instanceof Change.Enter) {
            sensors.enter(slot, slots.archetype(slot).propertiesOn(slot, buffs));
        } else if (change instanceof Change.Move move) {
            sensors.move(slot, move.to());
        } else if (change instanceof Change.Ignore ignore) {
            slots.ignore(slot, ignore.source());
        } else {
            empty(slot);
            slots.release(slot);
        }
    }

    void empty(int slot) {
        sensors.leave(slot);
        buffs.clear(slot);
    }

    /** Appends a slot's sensors and then its states. */
    void saveRow(int slot, IntList row) {
        sensors.store().save(slot, row);
        buffs.save(slot, row);
    }

    boolean isAwake(int slot) {
        return buffs.isTimed(slot)
                || sensors.restless().contains(slot)
                || sensors.sources().contains(slot);
    }

    int awake() {
        int count = buffs.timedCount();
        SlotSet restless = sensors.restless();
        for (int slot = restless.next(0); slot != SlotSet.NONE; slot = restless.next(slot + 1)) {
            count += buffs.isTimed(slot) ? 0 : 1;
        }
        SlotSet sources = sensors.sources();
        for (int slot = sources.next(0); slot != SlotSet.NONE; slot = sources.next(slot + 1)) {
            count += buffs.isTimed(slot) || restless.contains(slot) ? 0 : 1;
        }
        return count;
    }
}
