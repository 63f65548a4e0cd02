package dev.emberfen.game.content;

/**
 * The space that a thing takes up, and how it moves.
 *
 * @param mass 0 for a thing that never moves
 * @param opaque whether it blocks elements and throws
 * @param passable whether feet go over it
 */
public record Body(
        Form form,
        float width,
        float height,
        float mass,
        float friction,
        float bounce,
        boolean pushable,
        boolean carriable,
        boolean floats,
        boolean opaque,
        boolean passable) {
    /** A fence joins up with its neighbours; stairs rise one step toward the way they face. */
    public enum Form {
        BOX,
        ROUND,
        FENCE,
        STAIRS
    }

    public boolean isLoose() {
        return mass > 0;
    }
}
