package dev.emberfen.game.client.render.mesh;

import com.jme3.math.FastMath;

/** Easing and interpolation functions. */
public final class Ease {
    private Ease() {}

    public static float clamp(float share) {
        return share < 0 ? 0 : share > 1 ? 1 : share;
    }

    public static float mix(float from, float to, float share) {
        return from + (to - from) * share;
    }

    public static float smooth(float share) {
        float t = clamp(share);
        return t * t * (3 - 2 * t);
    }

    /** Fast at first. */
    public static float out(float share) {
        float left = 1 - clamp(share);
        return 1 - left * left * left;
    }

    /** From 0 up to 1 and back. */
    public static float hump(float share) {
        return FastMath.sin(clamp(share) * FastMath.PI);
    }

    /** Closes on a target at {@code rate} a second, whatever the frame rate and whichever way time runs. */
    public static float damp(float value, float target, float rate, float seconds) {
        return value == target ? value : mix(value, target, 1 - FastMath.exp(-rate * Math.abs(seconds)));
    }
}
