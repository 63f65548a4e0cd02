package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.map.Tile;

/** The moves that a feature can ask the search to try. A move that the hero cannot reach is ignored. */
public interface SearchMoves {
    /** Walk to a tile, and also wait there if anything in the level is in progress. */
    void waitAt(Tile tile);

    /** As {@link #waitAt}, on the reachable tile nearest to a point. */
    void waitNear(Vec3 point);

    /** Strike, lift, drop or throw at a tile. */
    void use(Action action, Tile tile);
}
