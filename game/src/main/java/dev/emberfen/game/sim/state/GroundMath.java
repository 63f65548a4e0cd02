package dev.emberfen.game.sim.state;

import dev.emberfen.elements.core.Vec3;

/** 2D geometry on the ground plane, ignoring height. An angle of 0 faces south, and a quarter turn faces east. */
public final class GroundMath {
    private static final float HALF_TURN = (float) StrictMath.PI;

    private GroundMath() {}

    public static Vec3 between(Vec3 from, Vec3 to) {
        return new Vec3(to.x() - from.x(), 0, to.z() - from.z());
    }

    public static float distance(Vec3 from, Vec3 to) {
        float x = to.x() - from.x();
        float z = to.z() - from.z();
        return (float) Math.sqrt(x * x + z * z);
    }

    public static float angle(Vec3 direction) {
        return (float) StrictMath.atan2(direction.x(), direction.z());
    }

    public static Vec3 heading(float angle) {
        return new Vec3((float) StrictMath.sin(angle), 0, (float) StrictMath.cos(angle));
    }

    /** The shorter turn from one angle to another. */
    public static float turn(float from, float to) {
        float turn = to - from;
        return Math.abs(turn) <= HALF_TURN ? turn : (float) StrictMath.IEEEremainder(turn, 2 * HALF_TURN);
    }

    public static float turnToward(float from, float to, float maxTurn) {
        float turn = turn(from, to);
        return Math.abs(turn) <= maxTurn ? to : turn(0, from + Math.signum(turn) * maxTurn);
    }

    public static Vec3 clampLength(Vec3 vector, float length) {
        return vector.length() > length ? vector.unit().times(length) : vector;
    }

    public static Vec3 atHeight(Vec3 point, float y) {
        return new Vec3(point.x(), y, point.z());
    }

    public static Vec3 lerp(Vec3 from, Vec3 to, float fraction) {
        return from.plus(to.minus(from).times(fraction));
    }
}
