package dev.emberfen.game.client.render.draw;

/** The texels of the {@link LightMap}: what is baked, the same with moving light on it, and the ground under each. */
final class LightTexels {
    static final int SUN = 0;
    static final int SKY = 1;
    static final int FIRE = 2;
    static final int SOOT = 3;
    static final int CHANNELS = 4;

    final int perTile;
    /** From one texel to the next, in tiles. */
    final float step;

    final int width;
    final int depth;
    final float[] heights;
    /** The texture is filtered, so soot on such a texel would show on the ledge above too. */
    final boolean[] atFootOfLedge;

    final byte[] stamped;
    private final byte[] baked;

    LightTexels(int tilesWide, int tilesDeep, int perTile) {
        this.perTile = perTile;
        step = 1f / perTile;
        width = tilesWide * perTile;
        depth = tilesDeep * perTile;
        heights = new float[width * depth];
        atFootOfLedge = new boolean[width * depth];
        baked = new byte[width * depth * CHANNELS];
        stamped = new byte[baked.length];
    }

    int index(int column, int row) {
        return row % depth * width + column % width;
    }

    int texelOf(float coordinate) {
        return (int) Math.floor((coordinate + 0.5f) * perTile);
    }

    /** The coordinate of the middle of a row or column. */
    float at(int texel) {
        return (texel + 0.5f) * step - 0.5f;
    }

    void bake(int texel, int channel, float share) {
        baked[texel * CHANNELS + channel] = toByte(share);
    }

    /** Puts one channel of a tile back to what is baked. */
    void wipe(int tileX, int tileY, int channel) {
        for (int row = tileY * perTile; row < (tileY + 1) * perTile; row++) {
            int from = index(tileX * perTile, row) * CHANNELS + channel;
            for (int at = from; at < from + perTile * CHANNELS; at += CHANNELS) {
                stamped[at] = baked[at];
            }
        }
    }

    float get(int texel, int channel) {
        return (stamped[texel * CHANNELS + channel] & 0xff) * (1 / 255f);
    }

    void set(int texel, int channel, float share) {
        stamped[texel * CHANNELS + channel] = toByte(share);
    }

    private static byte toByte(float share) {
        return (byte) Math.max(0, Math.min(255, (int) (share * 255 + 0.5f)));
    }
}
