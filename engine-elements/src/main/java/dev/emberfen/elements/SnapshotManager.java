package dev.emberfen.elements;

import dev.emberfen.elements.Snapshot.SavedSlot;
import dev.emberfen.elements.core.util.SlotSet;
import dev.emberfen.elements.field.manager.SavedConductor;
import java.util.Arrays;
import java.util.Collections;

/** Takes and restores snapshots, copying only the slots that have changed. */
final class SnapshotManager {
    private static final SavedSlot NEVER_USED = new SavedSlot(0);
    private static final SavedSlot[] EMPTY_PAGE =
            Collections.nCopies(Snapshot.PAGE, NEVER_USED).toArray(SavedSlot[]::new);

    private final WorldState world;
    private final StateReader reader;
    private SavedSlot[][] pages = new SavedSlot[0][];

    SnapshotManager(WorldState world, StateReader reader) {
        this.world = world;
        this.reader = reader;
    }

    Snapshot take() {
        if (world.changed.size() > 0) {
            SavedSlot[][] old = pages;
            pages = new SavedSlot[(world.slots.capacity() + Snapshot.PAGE - 1) / Snapshot.PAGE][];
            Arrays.setAll(pages, index -> page(old, index));
            int copied = -1;
            for (int slot = world.changed.next(0); slot != SlotSet.NONE; slot = world.changed.next(slot + 1)) {
                if (copied != slot / Snapshot.PAGE) {
                    copied = slot / Snapshot.PAGE;
                    pages[copied] = pages[copied].clone();
                }
                pages[copied][slot % Snapshot.PAGE] = save(slot);
            }
            world.changed.clear();
        }
        return new Snapshot(
                world.table,
                world.elements,
                world.beat,
                world.sensors.relays().isChanging(),
                pages,
                world.input.hits,
                world.input.offers);
    }

    void restore(Snapshot snapshot) {
        world.ensureCapacity(snapshot.pages.length * Snapshot.PAGE);
        for (int index = 0; index < Math.max(pages.length, snapshot.pages.length); index++) {
            SavedSlot[] now = page(pages, index);
            SavedSlot[] wanted = page(snapshot.pages, index);
            for (int i = 0; now != wanted && i < Snapshot.PAGE; i++) {
                if (now[i] != wanted[i]) {
                    world.changed.add(index * Snapshot.PAGE + i);
                }
            }
        }
        for (int slot = world.changed.next(0); slot != SlotSet.NONE; slot = world.changed.next(slot + 1)) {
            load(slot, page(snapshot.pages, slot / Snapshot.PAGE)[slot % Snapshot.PAGE]);
        }
        world.changed.clear();
        pages = snapshot.pages;
        world.beat = snapshot.beat;
        world.sensors.relays().restoreChanging(snapshot.conductionChanging);
        world.input.clear();
        world.input.hits.addAll(snapshot.hits);
        world.input.offers.addAll(snapshot.offers);
    }

    static SavedSlot[] page(SavedSlot[][] pages, int index) {
        return index < pages.length ? pages[index] : EMPTY_PAGE;
    }

    private SavedSlot save(int slot) {
        SlotTable slots = world.slots;
        if (!slots.isUsed(slot)) {
            return new SavedSlot(slots.generation(slot));
        }
        return new SavedSlot(
                slots.resolvedKind(slot).kind,
                slots.generation(slot),
                world.sensors.position(slot),
                slots.ignored(slot),
                world.sensors.isAsleep(slot),
                reader.row(slot),
                world.sensors.relays().save(slot));
    }

    private void load(int slot, SavedSlot saved) {
        world.clearSlot(slot);
        if (saved.kind == null) {
            world.slots.set(slot, null, saved.generation);
            return;
        }
        ResolvedKind resolvedKind = world.resolve(saved.kind);
        world.slots.set(slot, resolvedKind, saved.generation);
        world.slots.ignore(slot, saved.ignored);
        world.buffs.load(slot, saved.row, world.sensors.store().savedEnd(saved.row, 0));
        world.sensors.prepare(slot, resolvedKind.layout, saved.at);
        world.sensors.restore(slot, saved.row, resolvedKind.propertiesOn(slot, world.buffs), saved.asleep);
        world.enterRelays(slot);
        for (SavedConductor conductor : saved.conductors) {
            float reach = resolvedKind.relayReach(slot, conductor.element(), world.buffs);
            if (world.sensors.relays().load(slot, conductor, reach)) {
                world.sensors.activeSensors().add(slot);
            }
        }
    }
}
