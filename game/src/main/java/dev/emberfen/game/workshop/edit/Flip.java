package dev.emberfen.game.workshop.edit;

import dev.emberfen.game.content.map.Tile;

/** A turn or a mirroring of part of a level. */
public enum Flip {
    /** A quarter turn clockwise. */
    TURN,
    EAST_WEST,
    NORTH_SOUTH;

    /** About the tile at 0,0. */
    Tile apply(Tile tile) {
        return switch (this) {
            case TURN -> new Tile(-tile.y(), tile.x());
            case EAST_WEST -> new Tile(-tile.x(), tile.y());
            case NORTH_SOUTH -> new Tile(tile.x(), -tile.y());
        };
    }
}
