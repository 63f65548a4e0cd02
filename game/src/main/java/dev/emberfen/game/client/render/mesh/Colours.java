package dev.emberfen.game.client.render.mesh;

import com.jme3.math.ColorRGBA;

/** Colours written as {@code 0xRRGGBB}. */
public final class Colours {
    private Colours() {}

    public static float red(int rgb) {
        return ((rgb >> 16) & 0xff) / 255f;
    }

    public static float green(int rgb) {
        return ((rgb >> 8) & 0xff) / 255f;
    }

    public static float blue(int rgb) {
        return (rgb & 0xff) / 255f;
    }

    public static int mix(int from, int to, float share) {
        float t = Ease.clamp(share);
        return pack(
                Ease.mix(red(from), red(to), t),
                Ease.mix(green(from), green(to), t),
                Ease.mix(blue(from), blue(to), t));
    }

    public static int shade(int rgb, float factor) {
        return pack(red(rgb) * factor, green(rgb) * factor, blue(rgb) * factor);
    }

    /** Whether it is red, orange or yellow, as firelight is. */
    public static boolean isWarm(int rgb) {
        return red(rgb) >= green(rgb) && green(rgb) >= blue(rgb) && red(rgb) > blue(rgb);
    }

    public static ColorRGBA of(int rgb, float alpha) {
        return new ColorRGBA(red(rgb), green(rgb), blue(rgb), alpha);
    }

    private static int pack(float red, float green, float blue) {
        return (Math.round(Ease.clamp(red) * 255) << 16)
                | (Math.round(Ease.clamp(green) * 255) << 8)
                | Math.round(Ease.clamp(blue) * 255);
    }
}
