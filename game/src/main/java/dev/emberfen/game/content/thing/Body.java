package dev.emberfen.game.content.thing;

/**
 * A thing's collision shape and physical properties.
 *
 * @param mass 0 for a thing that never moves
 * @param opaque whether it blocks elements and throws
 * @param passable whether it can be walked over
 * @param hits the level of impact that it deals to what it runs into, or 0
 */
public record Body(
        BodyShape shape,
        float width,
        float height,
        float mass,
        float friction,
        float bounce,
        boolean pushable,
        boolean carriable,
        boolean floats,
        boolean opaque,
        boolean passable,
        int hits) {
    /**
     * A fence joins up with its neighbours, and stairs rise one step toward the way they face. A deck is a floor, as thick
     * as the body's height; an opaque one stands on a pillar.
     */
    public enum BodyShape {
        BOX,
        ROUND,
        BALL,
        FENCE,
        STAIRS,
        DECK;

        /** Whether it is a lump, and no part of the land. */
        public boolean isCompact() {
            return this == BOX || this == ROUND || this == BALL;
        }
    }

    public boolean isLoose() {
        return mass > 0;
    }
}
