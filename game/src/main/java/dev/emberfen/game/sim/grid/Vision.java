package dev.emberfen.game.sim.grid;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.LineOfSight;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import java.util.function.Predicate;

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

    /** Tests whether nothing hides a point from a creature, as things are now. Its sight range is in tiles. */
    public Predicate<Vec3> unhiddenFrom(Thing viewer, float sight) {
        List<Vec3> clouds = clouds(viewer, sight);
        return point -> world.sight.clear(viewer.position(), point) && !crossesCloud(viewer.position(), point, clouds);
    }

    /** The floors on which whoever is looked for could stand. */
    public Footing footing() {
        return new Footing(world);
    }

    /** How far anything can go from a point before it meets a wall or a cliff. */
    public float openLength(Vec3 from, Vec3 direction, float maxLength) {

        float length = 0;
        while (length < maxLength && isOpen(from.plus(direction.times(length + RAY_STEP)))) {
            length += RAY_STEP;
        }
        return Math.min(length, maxLength);
    }

    private boolean isOpen(Vec3 point) {
        return world.sight.top(Tile.at(point)) < point.y() + LineOfSight.EYE_HEIGHT;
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
