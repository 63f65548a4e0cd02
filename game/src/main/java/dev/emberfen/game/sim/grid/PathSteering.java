package dev.emberfen.game.sim.grid;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;

/** Steers a walker along a path of tiles. */
public final class PathSteering {
    private static final float ARRIVAL_DISTANCE = 0.12f;
    private static final float WAYPOINT_DISTANCE = 0.3f;

    private PathSteering() {}

    /** The path without its first tile, if the walker has reached that. */
    public static List<Tile> remaining(Thing walker, List<Tile> path) {
        boolean reached = !path.isEmpty()
                && GroundMath.distance(walker.position(), path.get(0).centre(0))
                        < (path.size() > 1 ? WAYPOINT_DISTANCE : ARRIVAL_DISTANCE);
        return reached ? List.copyOf(path.subList(1, path.size())) : path;
    }

    /** The unit direction to the next tile, or zero at the end of the path. */
    public static Vec3 direction(Thing walker, List<Tile> path) {
        return path.isEmpty()
                ? Vec3.ZERO
                : GroundMath.between(walker.position(), path.get(0).centre(0)).unit();
    }
}
