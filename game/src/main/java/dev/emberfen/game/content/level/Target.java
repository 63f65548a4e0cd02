package dev.emberfen.game.content.level;

import dev.emberfen.game.content.map.Tile;

/** What a step of a script is aimed at. */
public sealed interface Target {
    /** One constant for each record, so that code can use an exhaustive switch. */
    enum Kind {
        AT,
        NAMED
    }

    Kind kind();

    /** A tile. */
    record At(Tile tile) implements Target {
        @Override
        public Kind kind() {
            return Kind.AT;
        }

        @Override
        public String toString() {
            return tile.toString();
        }
    }

    /**
     * The thing with an {@code id}, wherever it has moved to. {@code placement} is its index in the level's placements.
     */
    record Named(String id, int placement) implements Target {
        @Override
        public Kind kind() {
            return Kind.NAMED;
        }

        @Override
        public String toString() {
            return id;
        }
    }
}
