package dev.emberfen.game.workshop.edit;

/** What the left button does in the level. */
public enum Tool {
    SELECT,
    PLACE,
    GROUND,
    RAISE,
    LOWER,
    ERASE,
    WIRE,
    ROUTE;

    /** Whether it covers each tile that it is dragged over, and not only the first and the last. */
    public boolean paints() {
        return this != SELECT && this != WIRE && this != ROUTE;
    }

    /** Whether it goes for the thing under the pointer, and not for the ground behind that. */
    public boolean picksThings() {
        return !paints() || this == ERASE;
    }
}
