package dev.emberfen.game.sim.grid;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.state.LineOfSight;
import dev.emberfen.game.sim.state.Plane;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.List;

/** What a creature can see, past walls and clouds that hide. The picture draws a gaze from the same answers. */
public final class Vision {
    private static final float HIDDEN_WITHIN = 0.8f;

    private static final float STRIDE = 0.1f;

    private final World world;

    public Vision(World world) {
        this.world = world;
    }

    /** Whether nothing hides a point from a creature that sees so many tiles. */
    public boolean sees(Thing viewer, float sight, Vec3 point) {
        return world.sight.clear(viewer.position(), point) && !isVeiled(viewer.position(), point, veils(viewer, sight));
    }

    /** How far it sees along level ground, at each of so many angles across a gaze that is {@code degrees} wide. */
    public float[] gaze(Thing viewer, float sight, float degrees, float facing, int rays) {
        List<Vec3> veils = veils(viewer, sight);
        float[] lengths = new float[rays];
        for (int ray = 0; ray < rays; ray++) {
            Vec3 way = Plane.heading(facing + (float) StrictMath.toRadians(degrees) * ((ray + 0.5f) / rays - 0.5f));
            lengths[ray] = openLength(viewer.position(), way, sight, veils);
        }
        return lengths;
    }

    /** How far anything can go from a point before it meets a wall or a cliff. */
    public float openLength(Vec3 from, Vec3 way, float most) {
        return openLength(from, way, most, List.of());
    }

    private float openLength(Vec3 from, Vec3 way, float most, List<Vec3> veils) {
        float length = 0;
        while (length < most && isOpen(from.plus(way.times(length + STRIDE)), veils)) {
            length += STRIDE;
        }
        return Math.min(length, most);
    }

    private boolean isOpen(Vec3 point, List<Vec3> veils) {
        return world.sight.top(Tile.at(point)) < point.y() + LineOfSight.EYE && !isVeiled(point, point, veils);
    }

    /** A creature is not blinded by what it gives off itself. */
    private List<Vec3> veils(Thing viewer, float sight) {
        return world.things.around(viewer.position(), (int) sight + 1).stream()
                .filter(thing -> thing.id() != viewer.id() && world.has(thing, Effect.Hides.class))
                .map(Thing::position)
                .toList();
    }

    private static boolean isVeiled(Vec3 from, Vec3 to, List<Vec3> veils) {
        Vec3 line = Plane.between(from, to);
        for (Vec3 veil : veils) {
            float share = line.length() == 0
                    ? 0
                    : Math.max(0, Math.min(1, Plane.between(from, veil).dot(line) / line.dot(line)));
            if (Plane.distance(from.plus(line.times(share)), veil) < HIDDEN_WITHIN) {
                return true;
            }
        }
        return false;
    }
}
