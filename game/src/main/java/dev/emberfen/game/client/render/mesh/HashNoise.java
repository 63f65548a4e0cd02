package dev.emberfen.game.client.render.mesh;

/** Deterministic noise: it depends only on its arguments, so that a level looks the same every time. */
public final class HashNoise {
    private HashNoise() {}

    /** From 0 to 1. */
    public static float at(int a, int b, int c) {
        int hash = a * 0x27d4eb2d + b * 0x165667b1 + c * 0x9e3779b1 + 0x7f4a7c15;
        hash = (hash ^ (hash >>> 15)) * 0x85ebca6b;
        hash = (hash ^ (hash >>> 13)) * 0xc2b2ae35;
        return ((hash ^ (hash >>> 16)) >>> 8) / (float) (1 << 24);
    }

    /** From -1 to 1. */
    public static float signed(int a, int b, int c) {
        return at(a, b, c) * 2 - 1;
    }

    /** From 0 to 1, changing smoothly over about one unit. */
    public static float smooth(float x, float y) {
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        float across = Ease.smooth(x - column);
        return Ease.mix(
                Ease.mix(at(column, row, 0), at(column + 1, row, 0), across),
                Ease.mix(at(column, row + 1, 0), at(column + 1, row + 1, 0), across),
                Ease.smooth(y - row));
    }
}
