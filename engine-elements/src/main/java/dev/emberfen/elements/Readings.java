package dev.emberfen.elements;

import dev.emberfen.elements.buff.BuffManager;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.util.IntList;
import dev.emberfen.elements.rules.Buff;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Answers queries. A thing that an unfinished beat has already committed is read from a copy made before that. */
final class Readings {
    private final Store store;
    private final IntList keptSlots = new IntList();
    private final IntList keptStarts = new IntList();
    private final IntList keptRows = new IntList();
    private final IntList scratch = new IntList();
    private int[] row = new int[0];
    private int start;

    Readings(Store store) {
        this.store = store;
    }

    /** Copies a slot that is about to be committed. Slots come in rising order. */
    void keep(int slot) {
        keptSlots.add(slot);
        keptStarts.add(keptRows.size());
        store.saveRow(slot, keptRows);
    }

    void endBeat() {
        keptSlots.clear();
        keptStarts.clear();
        keptRows.clear();
    }

    int value(int slot, int element) {
        turnTo(slot);
        return store.sensors.store().savedValue(row, start, element);
    }

    Vec3 push(int slot, int element) {
        turnTo(slot);
        return store.sensors.store().savedPush(row, start, element);
    }

    int endsAt(int slot, Buff state) {
        turnTo(slot);
        return BuffManager.savedEnd(row, buffsStart(), state.index());
    }

    List<Buff> states(int slot) {
        turnTo(slot);
        if (row[buffsStart()] == BuffManager.NOT_HELD) {
            return List.of();
        }
        List<Buff> states = new ArrayList<>();
        for (int at = buffsStart(); row[at] != BuffManager.NOT_HELD; at += 2) {
            states.add(store.table.buffs().get(row[at]));
        }
        return states;
    }

    int[] row(int slot) {
        turnTo(slot);
        int end = buffsStart();
        while (row[end] != BuffManager.NOT_HELD) {
            end += 2;
        }
        return Arrays.copyOfRange(row, start, end + 1);
    }

    private int buffsStart() {
        return store.sensors.store().savedEnd(row, start);
    }

    private void turnTo(int slot) {
        int kept = Arrays.binarySearch(keptSlots.storage(), 0, keptSlots.size(), slot);
        if (kept >= 0) {
            row = keptRows.storage();
            start = keptStarts.get(kept);
        } else {
            scratch.clear();
            store.saveRow(slot, scratch);
            row = scratch.storage();
            start = 0;
        }
    }
}
