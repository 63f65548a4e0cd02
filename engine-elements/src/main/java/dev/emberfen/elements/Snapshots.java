package dev.emberfen.elements;

import dev.emberfen.elements.Snapshot.Saved;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.util.SlotSet;
import java.util.Arrays;
import java.util.Collections;

/** Takes and restores snapshots, each at a cost that follows what has changed. */
final class Snapshots {
    private static final Saved NEVER_USED = new Saved(null, 0, Vec3.ZERO, null, false, new int[0]);
    private static final Saved[] EMPTY_PAGE =
            Collections.nCopies(Snapshot.PAGE, NEVER_USED).toArray(Saved[]::new);

    private final Store store;
    private final Readings readings;
    private Saved[][] pages = new Saved[0][];

    Snapshots(Store store, Readings readings) {
        this.store = store;
        this.readings = readings;
    }

    Snapshot take() {
        if (store.changed.size() > 0) {
            Saved[][] old = pages;
            pages = new Saved[(store.slots.capacity() + Snapshot.PAGE - 1) / Snapshot.PAGE][];
            Arrays.setAll(pages, index -> page(old, index));
            int copied = -1;
            for (int slot = store.changed.next(0); slot != SlotSet.NONE; slot = store.changed.next(slot + 1)) {
                if (copied != slot / Snapshot.PAGE) {
                    copied = slot / Snapshot.PAGE;
                    pages[copied] = pages[copied].clone();
                }
                pages[copied][slot % Snapshot.PAGE] = save(slot);
            }
            store.changed.clear();
        }
        return new Snapshot(store.table, store.elements, store.beat, pages, store.inbox.hits, store.inbox.offers);
    }

    void restore(Snapshot snapshot) {
        store.ensureCapacity(snapshot.pages.length * Snapshot.PAGE);
        for (int index = 0; index < Math.max(pages.length, snapshot.pages.length); index++) {
            Saved[] now = page(pages, index);
            Saved[] wanted = page(snapshot.pages, index);
            for (int i = 0; now != wanted && i < Snapshot.PAGE; i++) {
                if (now[i] != wanted[i]) {
                    store.changed.add(index * Snapshot.PAGE + i);
                }
            }
        }
        for (int slot = store.changed.next(0); slot != SlotSet.NONE; slot = store.changed.next(slot + 1)) {
            load(slot, page(snapshot.pages, slot / Snapshot.PAGE)[slot % Snapshot.PAGE]);
        }
        store.changed.clear();
        pages = snapshot.pages;
        store.beat = snapshot.beat;
        store.inbox.clear();
        store.inbox.hits.addAll(snapshot.hits);
        store.inbox.offers.addAll(snapshot.offers);
    }

    static Saved[] page(Saved[][] pages, int index) {
        return index < pages.length ? pages[index] : EMPTY_PAGE;
    }

    private Saved save(int slot) {
        Slots slots = store.slots;
        if (!slots.isUsed(slot)) {
            return new Saved(null, slots.generation(slot), Vec3.ZERO, null, false, NEVER_USED.row);
        }
        return new Saved(
                slots.archetype(slot).kind,
                slots.generation(slot),
                store.sensors.position(slot),
                slots.ignored(slot),
                store.sensors.isAsleep(slot),
                readings.row(slot));
    }

    private void load(int slot, Saved saved) {
        store.empty(slot);
        if (saved.kind == null) {
            store.slots.set(slot, null, saved.generation);
            return;
        }
        Archetype archetype = store.archetype(saved.kind);
        store.slots.set(slot, archetype, saved.generation);
        store.slots.ignore(slot, saved.ignored);
        store.buffs.load(slot, saved.row, store.sensors.store().savedEnd(saved.row, 0));
        store.sensors.prepare(slot, archetype.rig, saved.at);
        store.sensors.restore(slot, saved.row, archetype.propertiesOn(slot, store.buffs), saved.asleep);
    }
}
