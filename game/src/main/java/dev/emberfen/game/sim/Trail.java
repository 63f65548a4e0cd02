package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Tile;
import java.util.List;

/** Following a path of tiles. */
final class Trail {
    private static final float ARRIVED = 0.12f;
    private static final float PASSED = 0.3f;

    private Trail() {}

    /** The path without its first tile, if the walker has reached that. */
    static List<Tile> left(Thing walker, List<Tile> path) {
        boolean reached = !path.isEmpty()
                && Plane.distance(walker.position(), path.get(0).centre(0)) < (path.size() > 1 ? PASSED : ARRIVED);
        return reached ? List.copyOf(path.subList(1, path.size())) : path;
    }

    /** The way to go next, at length 1, or zero at the end. */
    static Vec3 way(Thing walker, List<Tile> path) {
        return path.isEmpty()
                ? Vec3.ZERO
                : Plane.between(walker.position(), path.get(0).centre(0)).unit();
    }
}
