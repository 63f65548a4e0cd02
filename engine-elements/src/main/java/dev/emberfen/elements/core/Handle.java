package dev.emberfen.elements.core;

import org.jspecify.annotations.Nullable;

/** The id of one thing in one world. Once the thing is removed the handle is stale, even if its slot is used again. */
public record Handle(int slot, int generation) {
    @Override
    public String toString() {
        return "thing " + slot + "." + generation;
    }

    // Written out for speed, as Vec3's are.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Handle that && slot == that.slot && generation == that.generation;
    }

    @Override
    public int hashCode() {
        return slot * 31 + generation;
    }
}
