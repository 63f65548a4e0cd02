package dev.emberfen.game.client.render.draw;

import com.jme3.math.FastMath;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.HashNoise;
import dev.emberfen.game.content.map.Terrain;
import java.util.Arrays;

/**
 * The moving light of one frame: shadows, contact darkening, glows and soot. A tile's channel is painted again only if
 * the stamps that touch it differ from the last frame's, as most things stand still.
 */
final class LightStamps {
    /** A stamp's numbers are its channel, where it is, how far it reaches, and what its brush needs. */
    private static final int CHANNEL = 0;

    private static final int X = 1;
    private static final int Y = 2;
    private static final int Z = 3;
    private static final int REACH = 4;
    private static final int RADIUS = 5;
    private static final int STRENGTH = 6;
    private static final int LENGTH = 7;
    private static final int SQUARE = 8;
    private static final int SIZE = 9;
    /** Numbers that differ by less than one part in this many give the same picture. */
    private static final float GRAIN = 512;

    private static final long STALE = 1;

    private final Terrain terrain;
    private final LightTexels texels;
    private final int tilesWide;
    private final int tilesDeep;
    /** A hash of the stamps on each channel of each tile: in this frame, and as they were last painted. */
    private final long[] wanted;

    private final long[] painted;
    private float[] stamps = new float[64 * SIZE];
    private int end;

    LightStamps(Terrain terrain, LightTexels texels) {
        this.terrain = terrain;
        this.texels = texels;
        tilesWide = texels.width / texels.perTile;
        tilesDeep = texels.depth / texels.perTile;
        wanted = new long[tilesWide * tilesDeep * LightTexels.CHANNELS];
        painted = new long[wanted.length];
    }

    /** Call when a tile's baked light has changed. */
    void invalidate(int x, int y) {
        Arrays.fill(painted, cell(x, y, 0), cell(x, y, 0) + LightTexels.CHANNELS, STALE);
    }

    void begin() {
        Arrays.fill(wanted, 0);
        end = 0;
    }

    void add(
            int channel,
            float x,
            float y,
            float z,
            float reach,
            float radius,
            float strength,
            float length,
            boolean square) {
        if (end == stamps.length) {
            stamps = Arrays.copyOf(stamps, 2 * end);
        }
        stamps[end + CHANNEL] = (float) channel;
        stamps[end + X] = x;
        stamps[end + Y] = y;
        stamps[end + Z] = z;
        stamps[end + REACH] = reach;
        stamps[end + RADIUS] = radius;
        stamps[end + STRENGTH] = strength;
        stamps[end + LENGTH] = length;
        stamps[end + SQUARE] = square ? 1 : 0;
        long hash = 0;
        for (int field = 0; field < SIZE; field++) {
            hash = Long.rotateLeft((hash + (int) (stamps[end + field] * GRAIN) + 1) * 0x9e3779b97f4a7c15L, 29);
        }
        end += SIZE;
        for (int row = first(z - reach); row <= last(z + reach, terrain.depth()); row++) {
            for (int column = first(x - reach); column <= last(x + reach, terrain.width()); column++) {
                wanted[cell(column, row, channel)] += hash;
            }
        }
    }

    /** Brings the texels up to date, and returns whether any may have changed. */
    boolean paint() {
        if (Arrays.equals(wanted, painted)) {
            return false;
        }
        for (int cell = 0; cell < wanted.length; cell++) {
            if (wanted[cell] != painted[cell]) {
                int tile = cell / LightTexels.CHANNELS;
                texels.wipe(tile % tilesWide, tile / tilesWide, cell % LightTexels.CHANNELS);
            }
        }
        for (int stamp = 0; stamp < end; stamp += SIZE) {
            float reach = stamps[stamp + REACH];
            int lastRow = last(stamps[stamp + Z] + reach, terrain.depth());
            int lastColumn = last(stamps[stamp + X] + reach, terrain.width());
            for (int row = first(stamps[stamp + Z] - reach); row <= lastRow; row++) {
                for (int column = first(stamps[stamp + X] - reach); column <= lastColumn; column++) {
                    int cell = cell(column, row, (int) stamps[stamp + CHANNEL]);
                    if (wanted[cell] != painted[cell]) {
                        paintTile(stamp, column, row);
                    }
                }
            }
        }
        System.arraycopy(wanted, 0, painted, 0, wanted.length);
        return true;
    }

    private static int first(float coordinate) {
        return Math.max(0, Math.round(coordinate));
    }

    private static int last(float coordinate, int tiles) {
        return Math.min(tiles - 1, Math.round(coordinate));
    }

    private int cell(int x, int y, int channel) {
        return (y % tilesDeep * tilesWide + x % tilesWide) * LightTexels.CHANNELS + channel;
    }

    private void paintTile(int stamp, int tileX, int tileY) {
        float x = stamps[stamp + X];
        float z = stamps[stamp + Z];
        float reach = stamps[stamp + REACH];
        int perTile = texels.perTile;
        int firstColumn = Math.max(tileX * perTile, texels.texelOf(x - reach));
        int count = Math.min((tileX + 1) * perTile, texels.texelOf(x + reach) + 1) - firstColumn;
        int endRow = Math.min((tileY + 1) * perTile, texels.texelOf(z + reach) + 1);
        float dx = texels.at(firstColumn) - x;
        for (int row = Math.max(tileY * perTile, texels.texelOf(z - reach)); row < endRow; row++) {
            int texel = texels.index(firstColumn, row);
            float dz = texels.at(row) - z;
            switch ((int) stamps[stamp + CHANNEL]) {
                case LightTexels.SUN -> shadow(stamp, texel, count, dx, dz);
                case LightTexels.SKY -> contact(stamp, texel, count, dx, dz);
                case LightTexels.FIRE -> glow(stamp, texel, count, dx, dz);
                default -> stain(stamp, texel, count, dx, dz);
            }
        }
    }

    // Each brush paints a run of texels along a row. The first is at firstDx and dz from the stamp's middle.

    private void shadow(int stamp, int first, int count, float firstDx, float dz) {
        float radius = stamps[stamp + RADIUS];
        float fallX = stamps[stamp + LENGTH] * SunMap.FALL_X;
        float fallZ = stamps[stamp + LENGTH] * SunMap.FALL_Z;
        for (int texel = first; texel < first + count; texel++) {
            float dx = firstDx + (texel - first) * texels.step;
            float along = Ease.clamp(0.5f + (dx * fallX + dz * fallZ) / (fallX * fallX + fallZ * fallZ));
            float outX = dx - (along - 0.5f) * fallX;
            float outZ = dz - (along - 0.5f) * fallZ;
            float distance = stamps[stamp + SQUARE] > 0
                    ? Math.max(Math.abs(outX), Math.abs(outZ))
                    : FastMath.sqrt(outX * outX + outZ * outZ) + 0.25f * radius * along;
            if (texels.heights[texel] < stamps[stamp + Y] + 0.4f) {
                float lit = 1 - stamps[stamp + STRENGTH] * Ease.smooth((radius + 0.07f - distance) / 0.14f);
                texels.set(texel, LightTexels.SUN, Math.min(texels.get(texel, LightTexels.SUN), lit));
            }
        }
    }

    private void contact(int stamp, int first, int count, float firstDx, float dz) {
        for (int texel = first; texel < first + count; texel++) {
            float dx = firstDx + (texel - first) * texels.step;
            float near = Ease.smooth(1.6f * (1 - FastMath.sqrt(dx * dx + dz * dz) / stamps[stamp + RADIUS]))
                    * nearness(texel, stamps[stamp + Y], 0.13f);
            texels.set(
                    texel, LightTexels.SKY, texels.get(texel, LightTexels.SKY) * (1 - stamps[stamp + STRENGTH] * near));
        }
    }

    private void glow(int stamp, int first, int count, float firstDx, float dz) {
        float perRadius = 1 / stamps[stamp + RADIUS];
        for (int texel = first; texel < first + count; texel++) {
            float dx = firstDx + (texel - first) * texels.step;
            float left = 1 - FastMath.sqrt(dx * dx + dz * dz) * perRadius;
            if (left > 0) {
                float had = texels.get(texel, LightTexels.FIRE);
                float light = stamps[stamp + STRENGTH] * left * left * nearness(texel, stamps[stamp + Y], 2.2f);
                texels.set(texel, LightTexels.FIRE, had + (1 - had) * light);
            }
        }
    }

    private void stain(int stamp, int first, int count, float firstDx, float dz) {
        for (int texel = first; texel < first + count; texel++) {
            if (Math.abs(texels.heights[texel] - stamps[stamp + Y]) < 0.1f && !texels.atFootOfLedge[texel]) {
                float dx = firstDx + (texel - first) * texels.step;
                float noise = HashNoise.smooth((stamps[stamp + X] + dx) * 3.5f, (stamps[stamp + Z] + dz) * 3.5f);
                float ragged = stamps[stamp + RADIUS] * (0.82f + 0.36f * noise);
                float soot =
                        stamps[stamp + STRENGTH] * Ease.smooth((ragged - FastMath.sqrt(dx * dx + dz * dz)) / 0.22f);
                texels.set(texel, LightTexels.SOOT, Math.max(texels.get(texel, LightTexels.SOOT), soot));
            }
        }
    }

    private float nearness(int texel, float height, float reach) {
        float near = 1 - Math.abs(texels.heights[texel] - height) / reach;
        return near > 0 ? near : 0;
    }
}
