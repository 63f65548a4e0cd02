package dev.emberfen.game.workshop.edit;

/** The level editor's tools, which decide what the left mouse button does. */
public enum Tool {
    SELECT,
    PLACE,
    GROUND,
    RAISE,
    LOWER,
    ERASE,
    WIRE,
    ROUTE,
    PASTE;

    /** Whether it covers each tile that it is dragged over, and not only the first and the last. */
    public boolean paints() {
        return this != SELECT && this != WIRE && this != ROUTE && this != PASTE;
    }

    /** Whether it picks the thing under the pointer, and not the ground behind it. */
    public boolean picksThings() {
        return (!paints() && this != PASTE) || this == ERASE;
    }
}
