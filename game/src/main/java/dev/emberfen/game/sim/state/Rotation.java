package dev.emberfen.game.sim.state;

/** An orientation, as an immutable unit quaternion. */
public record Rotation(float x, float y, float z, float w) {
    public static final Rotation IDENTITY = new Rotation(0, 0, 0, 1);

    /** A turn about the upward axis. */
    public static Rotation yaw(float angle) {
        return new Rotation(0, (float) StrictMath.sin(angle / 2), 0, (float) StrictMath.cos(angle / 2));
    }

    /** The nearest of the 24 ways in which a cube can sit square with the grid. */
    public Rotation snappedToGrid() {
        Rotation best = IDENTITY;
        float bestDot = -1;
        // Those are the quaternions with one, two or four equal parts and the rest 0.
        for (int code = 0; code < 81; code++) {
            int a = code % 3 - 1;
            int b = code / 3 % 3 - 1;
            int c = code / 9 % 3 - 1;
            int d = code / 27 - 1;
            int parts = a * a + b * b + c * c + d * d;
            if (parts != 0 && parts != 3) {
                Rotation candidate = unit((float) a, (float) b, (float) c, (float) d);
                if (dot(candidate) > bestDot) {
                    best = candidate;
                    bestDot = dot(candidate);
                }
            }
        }
        return best;
    }

    /** Interpolates toward another orientation. */
    public Rotation toward(Rotation other, float fraction) {
        float own = dot(other) < 0 ? fraction - 1 : 1 - fraction;
        return unit(
                x * own + other.x * fraction,
                y * own + other.y * fraction,
                z * own + other.z * fraction,
                w * own + other.w * fraction);
    }

    private float dot(Rotation other) {
        return x * other.x + y * other.y + z * other.z + w * other.w;
    }

    private static Rotation unit(float x, float y, float z, float w) {
        float length = (float) Math.sqrt(x * x + y * y + z * z + w * w);
        return new Rotation(x / length, y / length, z / length, w / length);
    }
}
