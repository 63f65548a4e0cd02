package dev.emberfen.elements;

import dev.emberfen.elements.buff.BuffManager;
import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.util.IntList;
import dev.emberfen.elements.field.manager.Conductor;
import dev.emberfen.elements.rules.Buff;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Reads a thing's sensors and states as they were when the last beat ended. A thing that the unfinished beat has
 * already updated is read from a copy made before that.
 */
final class StateReader {
    private final WorldState world;
    private final IntList copiedSlots = new IntList();
    private final IntList copiedStarts = new IntList();
    private final IntList copiedRows = new IntList();
    private final IntList scratch = new IntList();
    private int[] row = new int[0];
    private int start;

    StateReader(WorldState world) {
        this.world = world;
    }

    /** Copies a slot that is about to be committed. Slots come in rising order. */
    void copyBeforeCommit(int slot) {
        copiedSlots.add(slot);
        copiedStarts.add(copiedRows.size());
        world.saveRow(slot, copiedRows);
    }

    void endBeat() {
        copiedSlots.clear();
        copiedStarts.clear();
        copiedRows.clear();
    }

    int value(int slot, int element) {
        if (copiedSlots.size() == 0) {
            return world.sensors.store().value(slot, element);
        }
        select(slot);
        return world.sensors.store().savedValue(row, start, element);
    }

    Vec3 push(int slot, int element) {
        select(slot);
        return world.sensors.store().savedPush(row, start, element);
    }

    int endsAt(int slot, Buff state) {
        if (copiedSlots.size() == 0) {
            return world.buffs.endsAt(slot, state.index());
        }
        select(slot);
        return BuffManager.savedEnd(row, buffsStart(), state.index());
    }

    List<Buff> states(int slot) {
        if (copiedSlots.size() == 0) {
            scratch.clear();
            world.buffs.save(slot, scratch);
            return states(scratch.storage(), 0);
        }
        select(slot);
        return states(row, buffsStart());
    }

    private List<Buff> states(int[] row, int from) {
        if (row[from] == BuffManager.NOT_HELD) {
            return List.of();
        } else if (row[from + 2] == BuffManager.NOT_HELD) {
            return List.of(world.table.buffs().get(row[from]));
        }
        List<Buff> states = new ArrayList<>();
        for (int at = from; row[at] != BuffManager.NOT_HELD; at += 2) {
            states.add(world.table.buffs().get(row[at]));
        }
        return states;
    }

    List<Relaying> relaying(int slot) {
        if (world.slots.resolvedKind(slot).relays.length == 0) {
            return List.of();
        }
        List<Relaying> found = new ArrayList<>();
        for (int element = 0; element < world.elements.size(); element++) {
            Conductor.State state = world.sensors.relays().state(slot, element);
            Cause cause = state == null ? null : state.cause();
            if (state != null && cause != null) {
                found.add(new Relaying(
                        world.elements.get(element),
                        state.amount(),
                        state.reach(),
                        FlatCause.of(cause).neighbour()));
            }
        }
        return List.copyOf(found);
    }

    int[] row(int slot) {
        int end = selectToEnd(slot);
        return Arrays.copyOfRange(row, start, end);
    }

    /** As {@link #row}, with no copy. */
    void visitRow(int slot, IntConsumer visitor) {
        int end = selectToEnd(slot);
        for (int at = start; at < end; at++) {
            visitor.accept(row[at]);
        }
    }

    private int selectToEnd(int slot) {
        select(slot);
        int end = buffsStart();
        while (row[end] != BuffManager.NOT_HELD) {
            end += 2;
        }
        return end + 1;
    }

    private int buffsStart() {
        return world.sensors.store().savedEnd(row, start);
    }

    private void select(int slot) {
        int kept = Arrays.binarySearch(copiedSlots.storage(), 0, copiedSlots.size(), slot);
        if (kept >= 0) {
            row = copiedRows.storage();
            start = copiedStarts.get(kept);
        } else {
            scratch.clear();
            world.saveRow(slot, scratch);
            row = scratch.storage();
            start = 0;
        }
    }
}
