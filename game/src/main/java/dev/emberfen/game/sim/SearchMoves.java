package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.map.Tile;

/** The moves that a feature can ask the search to try. One that the hero cannot get to is left out. */
public interface SearchMoves {
    /** Walk to a tile, and wait there if anything is under way. */
    void waitAt(Tile tile);

    /** Likewise, on the nearest tile to a point. */
    void waitNear(Vec3 point);

    /** Strike, lift, drop or throw at a tile. */
    void use(Action action, Tile tile);
}
