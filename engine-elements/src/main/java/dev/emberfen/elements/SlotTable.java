package dev.emberfen.elements;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.util.SlotSet;
import dev.emberfen.elements.field.manager.GatherPhase;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Allocates slots, the indices under which things are stored in every array, and checks handles against them. The
 * lowest free slot is always used next, so a restored world gives the same handles.
 */
final class SlotTable implements GatherPhase.SlotLookup {
    private final SlotSet free = new SlotSet();
    private @Nullable ResolvedKind[] resolvedKinds = new ResolvedKind[0];
    private @Nullable Handle[] ignored = new Handle[0];
    private int[] generations = new int[0];
    private int ignoringCount;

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
        resolvedKinds = Arrays.copyOf(resolvedKinds, capacity);
        ignored = Arrays.copyOf(ignored, capacity);
        generations = Arrays.copyOf(generations, capacity);
    }

    int claim(ResolvedKind resolvedKind) {
        int slot = free.next(0);
        set(slot, resolvedKind, generations[slot]);
        return slot;
    }

    void release(int slot) {
        set(slot, null, generations[slot] + 1);
    }

    void set(int slot, @Nullable ResolvedKind resolvedKind, int generation) {
        resolvedKinds[slot] = resolvedKind;
        generations[slot] = generation;
        ignore(slot, null);
        free.set(slot, resolvedKind == null);
    }

    boolean isUsed(int slot) {
        return resolvedKinds[slot] != null;
    }

    ResolvedKind resolvedKind(int slot) {
        return requireNonNull(resolvedKinds[slot]);
    }

    int generation(int slot) {
        return generations[slot];
    }

    Handle handle(int slot) {
        return new Handle(slot, generations[slot]);
    }

    /** The handle's slot; a stale handle is an error. */
    int requireSlot(Handle handle) {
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
        ignoringCount += (source == null ? 0 : 1) - (ignored[slot] == null ? 0 : 1);
        ignored[slot] = source;
    }

    @Nullable
    Handle ignored(int slot) {
        return ignored[slot];
    }

    @Override
    public boolean ignores(int slot, int source) {
        return ignoringCount > 0 && ignored[slot] != null && slotOf(ignored[slot]) == source;
    }

    @Override
    public boolean isAnythingIgnored() {
        return ignoringCount > 0;
    }
}
