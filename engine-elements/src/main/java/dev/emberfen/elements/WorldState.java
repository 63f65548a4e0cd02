package dev.emberfen.elements;

import dev.emberfen.elements.buff.BuffManager;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.util.IntList;
import dev.emberfen.elements.core.util.SlotSet;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.manager.PackedOrigin;
import dev.emberfen.elements.field.manager.SensorManager;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import java.util.IdentityHashMap;
import java.util.List;

/** Holds all of a world's mutable data, and adds, moves and removes things between beats. */
final class WorldState {
    private static final int FIRST_CAPACITY = 64;

    final RuleTable table;
    final List<Element> elements;
    final SlotTable slots = new SlotTable();
    final BuffManager buffs = new BuffManager();
    /** The slots that differ from the last snapshot. */
    final SlotSet changed = new SlotSet();

    final SensorManager sensors;
    final PendingInput input = new PendingInput();
    private final IdentityHashMap<Kind, ResolvedKind> resolvedKinds = new IdentityHashMap<>();
    /** How many beats have ended. */
    int beat;

    WorldState(RuleTable table, List<Element> elements) {
        this.table = table;
        this.elements = List.copyOf(elements);
        sensors = new SensorManager(this.elements, changed);
    }

    ResolvedKind resolve(Kind kind) {
        return resolvedKinds.computeIfAbsent(kind, each -> new ResolvedKind(each, table, elements));
    }

    void ensureCapacity(int wanted) {
        if (wanted > PackedOrigin.MAX_SLOTS) {
            throw new IllegalStateException("a world may have at most " + PackedOrigin.MAX_SLOTS + " things");
        }
        if (wanted > slots.capacity()) {
            int grown = Math.min(PackedOrigin.MAX_SLOTS, slots.capacity() + slots.capacity() / 4);
            int capacity = Math.max(Math.max(FIRST_CAPACITY, wanted), grown);
            slots.grow(capacity);
            sensors.grow(capacity);
            buffs.grow(capacity);
        }
    }

    /** Allocates a thing, which is inactive until {@link WorldChange.Enter}. Its states last from {@code fromBeat}. */
    Handle create(Kind kind, Vec3 at, int fromBeat) {
        ResolvedKind resolvedKind = resolve(kind);
        if (slots.isFull()) {
            ensureCapacity(slots.capacity() + 1);
        }
        int slot = slots.claim(resolvedKind);
        sensors.prepare(slot, resolvedKind.layout, at);
        for (Buff state : resolvedKind.initialStates) {
            buffs.hold(slot, state.index(), resolvedKind.profile.endOf(state, fromBeat));
        }
        changed.add(slot);
        return slots.handle(slot);
    }

    void apply(WorldChange change) {
        int slot = slots.slotOf(change.thing());
        if (slot < 0) {
            return;
        }
        changed.add(slot);
        change.applyTo(this, slot);
    }

    void enterRelays(int slot) {
        for (ResolvedKind.BoundRelay relay : slots.resolvedKind(slot).relays) {
            sensors.relays().enter(slot, relay.element());
        }
    }

    void clearSlot(int slot) {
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
                || sensors.activeSensors().contains(slot)
                || sensors.activeSources().contains(slot);
    }

    int awake() {
        int count = buffs.timedCount();
        SlotSet active = sensors.activeSensors();
        for (int slot = active.next(0); slot != SlotSet.NONE; slot = active.next(slot + 1)) {
            count += buffs.isTimed(slot) ? 0 : 1;
        }
        SlotSet sources = sensors.activeSources();
        for (int slot = sources.next(0); slot != SlotSet.NONE; slot = sources.next(slot + 1)) {
            count += buffs.isTimed(slot) || active.contains(slot) ? 0 : 1;
        }
        return count;
    }
}
