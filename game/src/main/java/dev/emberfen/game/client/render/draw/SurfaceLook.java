package dev.emberfen.game.client.render.draw;

/** The shader values for a figure's surface at this moment. Each is from 0 to 1, and {@code heat} from -1. */
public final class SurfaceLook {
    public float heat;
    public float wet;
    public float soot;
    public float poison;
    public float flash;
    public float ice;
    public float opacity = 1;
    public float sway;
    /** The colour of a coat, which hides any poison, and how thickly it lies. */
    public int tint;

    public float tinted;

    /** The poison or the coat, as the one number that the shader has for them. */
    float packedTint() {
        int code = 1 + (((tint >> 18) & 63) << 12) + (((tint >> 10) & 63) << 6) + ((tint >> 2) & 63);
        return tinted > 0.02f ? 2 * code + 1.25f * tinted : poison;
    }
}
