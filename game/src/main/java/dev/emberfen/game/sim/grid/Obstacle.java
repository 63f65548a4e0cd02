package dev.emberfen.game.sim.grid;

import dev.emberfen.elements.core.Vec3;

/**
 * A 2D collision shape, seen from above: a rectangle with its corners rounded by {@code rounding}.
 *
 * @param thing the id of the thing that it is part of, or {@link Thing#NONE} for ground
 */
public record Obstacle(float x, float z, float halfX, float halfZ, float rounding, int thing) {
    /** The shortest move that takes a circle out of this; zero if it is clear. */
    public Vec3 pushOut(Vec3 centre, float radius) {
        float dx = centre.x() - x;
        float dz = centre.z() - z;
        float outX = Math.abs(dx) - halfX;
        float outZ = Math.abs(dz) - halfZ;
        float room = radius + rounding;
        if (outX >= room || outZ >= room) {
            return Vec3.ZERO;
        }
        if (outX <= 0 && outZ <= 0) {
            return outX > outZ
                    ? new Vec3(Math.copySign(room - outX, dx), 0, 0)
                    : new Vec3(0, 0, Math.copySign(room - outZ, dz));
        }
        Vec3 away = new Vec3(Math.copySign(Math.max(0, outX), dx), 0, Math.copySign(Math.max(0, outZ), dz));
        return away.length() >= room ? Vec3.ZERO : away.unit().times(room - away.length());
    }

    public boolean touches(Vec3 centre, float radius) {
        return pushOut(centre, radius).length() > 0;
    }
}
