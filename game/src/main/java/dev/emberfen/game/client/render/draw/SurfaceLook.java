package dev.emberfen.game.client.render.draw;

/** The shader values for a figure's surface at this moment. Each strength is from 0 to 1. */
public final class SurfaceLook {
    /** A fraction that shares its float with a large whole part must not round up into it. */
    private static final float MOST = 0.96f;
    /** Higher than any floor. It must agree with Outline.glsllib. */
    private static final float NO_OUTLINE = 1000;

    public int rimColour;
    public float rim;
    public int tintColour;
    public float tint;
    public float wet;
    public float soot;
    public float flash;
    public float ice;
    public float opacity = 1;
    public float sway;
    public boolean outlined;
    /** The height of the floor that its outline must keep above. */
    public float floor;

    /** What is solid has no use for an opacity, and gives the shader this in its place. */
    float packedOutline() {
        return outlined ? floor : NO_OUTLINE;
    }

    /** Wetness and soot, as the one number that the shader has for them. */
    float packedStains() {
        return Math.round(wet * 255) + Math.min(MOST, soot);
    }

    /** The tint's colour and thickness, likewise. */
    float packedTint() {
        int code = (((tintColour >> 18) & 63) << 12) + (((tintColour >> 10) & 63) << 6) + ((tintColour >> 2) & 63);
        return code + Math.min(MOST, tint);
    }
}
