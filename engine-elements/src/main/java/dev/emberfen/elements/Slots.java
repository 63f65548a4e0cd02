package dev.emberfen.elements;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.util.SlotSet;
import dev.emberfen.elements.field.manager.Gathering;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Which thing is in which slot. The lowest free slot is always used next, so a restored world gives the same handles. */
final class Slots implements Gathering.Roster {
    private final SlotSet free = new SlotSet();
    private @Nullable Archetype[] archetypes = new Archetype[0];
    private @Nullable Handle[] ignored = new Handle[0];
    private int[] generations = new int[0];
    private int ignoring;

    int capacity() {
        return generations.length;
    }

    boolean isFull() {
        return free.size() == 0;
    }

    int size() {
        return capacity() - free.size();
    }

    void grow(int capacity) {
        for (int slot = capacity(); slot < capacity; slot++) {
            free.add(slot);
        }
        archetypes = Arrays.copyOf(archetypes, capacity);
        ignored = Arrays.copyOf(ignored, capacity);
        generations = Arrays.copyOf(generations, capacity);
    }

    int claim(Archetype archetype) {
        int slot = free.next(0);
        set(slot, archetype, generations[slot]);
        return slot;
    }

    void release(int slot) {
        set(slot, null, generations[slot] + 1);
    }

    void set(int slot, @Nullable Archetype archetype, int generation) {
        archetypes[slot] = archetype;
        generations[slot] = generation;
        ignore(slot, null);
        free.set(slot, archetype == null);
    }

    boolean isUsed(int slot) {
        return archetypes[slot] != null;
    }

    Archetype archetype(int slot) {
        return requireNonNull(archetypes[slot]);
    }

    int generation(int slot) {
        return generations[slot];
    }

    Handle handle(int slot) {
        return new Handle(slot, generations[slot]);
    }

    /** The handle's slot; a stale handle is an error. */
    int live(Handle handle) {
        int slot = slotOf(handle);
        if (slot < 0) {
            throw new IllegalArgumentException("stale handle: " + handle + " was removed, or is not of this world");
        }
        return slot;
    }

    @Override
    public int slotOf(@Nullable Handle handle) {
        if (handle == null || handle.slot() < 0 || handle.slot() >= capacity()) {
            return -1;
        }
        return isUsed(handle.slot()) && generations[handle.slot()] == handle.generation() ? handle.slot() : -1;
    }

    void ignore(int slot, @Nullable Handle source) {
        ignoring += (source == null ? 0 : 1) - (ignored[slot] == null ? 0 : 1);
        ignored[slot] = source;
    }

    @Nullable
    Handle ignored(int slot) {
        return ignored[slot];
    }

    @Override
    public boolean ignores(int slot, int source) {
        return ignoring > 0 && ignored[slot] != null && slotOf(ignored[slot]) == source;
    }
}
