package dev.emberfen.game.content.map;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.text.Names;
import java.util.List;

/** A compass direction on the grid. East is +X and south is +Y. */
public enum Direction {
    SOUTH(0, 1),
    EAST(1, 0),
    NORTH(0, -1),
    WEST(-1, 0);

    public static final List<Direction> ALL = List.of(values());

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** The direction closest to this vector. */
    public static Direction nearest(float x, float z) {
        if (Math.abs(x) > Math.abs(z)) {
            return x > 0 ? EAST : WEST;
        }
        return z < 0 ? NORTH : SOUTH;
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public Vec3 vector() {
        return new Vec3((float) dx, 0, (float) dy);
    }

    public Direction opposite() {
        return nearest((float) -dx, (float) -dy);
    }

    /** The yaw, in radians, that turns a model (which faces south) to this direction. */
    public float angle() {
        Vec3 way = vector();
        return (float) StrictMath.atan2(way.x(), way.z());
    }

    @Override
    public String toString() {
        return Names.key(name());
    }
}
