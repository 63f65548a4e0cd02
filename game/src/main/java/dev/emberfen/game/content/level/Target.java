package dev.emberfen.game.content.level;

import dev.emberfen.game.content.map.Tile;

/** What a step of a script is aimed at. */
public sealed interface Target {
    /** A tile. */
    record At(Tile tile) implements Target {
        @Override
        public String toString() {
            return tile.toString();
        }
    }

    /** The thing with an {@code id}, wherever it is by then; {@code placement} is its number in the level's list. */
    record Named(String id, int placement) implements Target {
        @Override
        public String toString() {
            return id;
        }
    }
}
