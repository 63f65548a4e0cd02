package dev.emberfen.game.content.map;

import dev.emberfen.elements.core.Vec3;
import org.jspecify.annotations.Nullable;

/** A square of the grid: column, then row. In the world its centre is at x = column, z = row. */
public record Tile(int x, int y) {
    public static Tile at(Vec3 point) {
        return new Tile(Math.round(point.x()), Math.round(point.z()));
    }

    public Tile next(Direction direction) {
        return new Tile(x + direction.dx(), y + direction.dy());
    }

    public Vec3 centre(float height) {
        return new Vec3((float) x, height, (float) y);
    }

    @Override
    public String toString() {
        return x + "," + y;
    }

    // Written out for speed, as Vec3's are.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tile that && x == that.x && y == that.y;
    }

    @Override
    public int hashCode() {
        return x * 31 + y;
    }
}
