package dev.emberfen.game.sim.grid;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.LineOfSight;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.List;

/**
 * What a creature can see, given walls and concealing clouds. The renderer draws vision cones from the same results.
 */
public final class Vision {
    private static final float CLOUD_RADIUS = 0.8f;

    private static final float RAY_STEP = 0.1f;

    private final World world;

    public Vision(World world) {
        this.world = world;
    }

    /** Whether nothing hides a point from a creature whose sight range is {@code sight} tiles. */
    public boolean sees(Thing viewer, float sight, Vec3 point) {
        return world.sight.clear(viewer.position(), point)
                && !crossesCloud(viewer.position(), point, clouds(viewer, sight));
    }

    /**
     * How far it sees over level ground along each of {@code rays} rays, across a cone that is {@code degrees} wide.
     */
    public float[] visionCone(Thing viewer, float sight, float degrees, float facing, int rays) {
        List<Vec3> clouds = clouds(viewer, sight);
        float[] lengths = new float[rays];
        for (int ray = 0; ray < rays; ray++) {
            Vec3 direction =
                    GroundMath.heading(facing + (float) StrictMath.toRadians(degrees) * ((ray + 0.5f) / rays - 0.5f));
            lengths[ray] = openLength(viewer.position(), direction, sight, clouds);
        }
        return lengths;
    }

    /** How far anything can go from a point before it meets a wall or a cliff. */
    public float openLength(Vec3 from, Vec3 direction, float maxLength) {
        return openLength(from, direction, maxLength, List.of());
    }

    private float openLength(Vec3 from, Vec3 direction, float maxLength, List<Vec3> clouds) {
        float length = 0;
        while (length < maxLength && isOpen(from.plus(direction.times(length + RAY_STEP)), clouds)) {
            length += RAY_STEP;
        }
        return Math.min(length, maxLength);
    }

    private boolean isOpen(Vec3 point, List<Vec3> clouds) {
        return world.sight.top(Tile.at(point)) < point.y() + LineOfSight.EYE_HEIGHT
                && !crossesCloud(point, point, clouds);
    }

    /** The positions of the concealing clouds in range. A creature is not blinded by its own. */
    private List<Vec3> clouds(Thing viewer, float sight) {
        return world.things.around(viewer.position(), (int) sight + 1).stream()
                .filter(thing -> thing.id() != viewer.id() && world.has(thing, Effect.Hides.class))
                .map(Thing::position)
                .toList();
    }

    private static boolean crossesCloud(Vec3 from, Vec3 to, List<Vec3> clouds) {
        Vec3 line = GroundMath.between(from, to);
        for (Vec3 cloud : clouds) {
            float fraction = line.length() == 0
                    ? 0
                    : Math.max(0, Math.min(1, GroundMath.between(from, cloud).dot(line) / line.dot(line)));
            if (GroundMath.distance(from.plus(line.times(fraction)), cloud) < CLOUD_RADIUS) {
                return true;
            }
        }
        return false;
    }
}
