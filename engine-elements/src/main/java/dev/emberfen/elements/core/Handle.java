package dev.emberfen.elements.core;

/** The id of one thing in one world. Once the thing is removed the handle is stale, even if its slot is used again. */
public record Handle(int slot, int generation) {
    @Override
    public String toString() {
        return "thing " + slot + "." + generation;
    }
}
