package dev.emberfen.game.view.draw;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.emberfen.game.content.Ground;
import dev.emberfen.game.content.Terrain;
import dev.emberfen.game.view.mesh.Affine;
import dev.emberfen.game.view.mesh.Ease;
import dev.emberfen.game.view.mesh.Noise;
import dev.emberfen.game.view.mesh.Triangles;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * The one top-down texture that lights the ground: sun in red, open sky in green, firelight in blue and soot in alpha.
 * What stands still is baked; what moves is stamped on a copy in each frame.
 */
public final class LightMap {
    private static final int SUN = 0;
    private static final int SKY = 1;
    private static final int FIRE = 2;
    private static final int SOOT = 3;
    private static final int MOST_TEXELS_PER_TILE = 16;
    private static final int WIDEST = 512;
    private static final float CORNER_REACH = 0.5f;

    /** Triangles that stand still, where they stand. */
    public record Caster(Triangles shape, Affine frame) {}

    private final Terrain terrain;
    private final int perTile;
    private final int width;
    private final int depth;
    private final float[] heights;
    private final SunMap bareLand;
    private final byte[] baked;
    private final byte[] stamped;
    private final ByteBuffer upload;
    private final Texture2D texture;

    public LightMap(Terrain terrain) {
        this.terrain = terrain;
        perTile = Math.max(2, Math.min(MOST_TEXELS_PER_TILE, WIDEST / Math.max(terrain.width(), terrain.depth())));
        width = terrain.width() * perTile;
        depth = terrain.depth() * perTile;
        heights = new float[width * depth];
        baked = new byte[width * depth * 4];
        stamped = new byte[baked.length];
        bareLand = new SunMap(terrain, perTile);
        for (int texel = 0; texel < heights.length; texel++) {
            int x = texel % width / perTile;
            int y = texel / width / perTile;
            heights[texel] = Math.max(terrain.top(x, y), terrain.waterSurface(x, y));
            baked[texel * 4 + SKY] = toByte(openness(texel, x, y));
        }
        upload = BufferUtils.createByteBuffer(baked.length);
        texture = new Texture2D(new Image(Image.Format.RGBA8, width, depth, upload, ColorSpace.Linear));
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
    }

    public Texture2D texture() {
        return texture;
    }

    /** The scale and offset that take a point's x and z onto the texture. */
    public Vector4f place() {
        return new Vector4f(1f / terrain.width(), 1f / terrain.depth(), 0.5f / terrain.width(), 0.5f / terrain.depth());
    }

    /** Darker at the foot of anything higher, banks included. */
    private float openness(int texel, int x, int y) {
        float nearest = CORNER_REACH;
        for (int around = 0; around < 9; around++) {
            int nextX = x + around % 3 - 1;
            int nextY = y + around / 3 - 1;
            if (terrain.ground(x, y) != Ground.NOTHING && terrain.top(nextX, nextY) > heights[texel] + 0.05f) {
                float dx = Math.max(0, Math.abs(at(texel % width) - nextX) - 0.5f);
                float dz = Math.max(0, Math.abs(at(texel / width) - nextY) - 0.5f);
                nearest = Math.min(nearest, FastMath.sqrt(dx * dx + dz * dz));
            }
        }
        return 0.35f + 0.65f * Ease.out(nearest / CORNER_REACH * 0.9f + 0.02f);
    }

    /** Works out the sun's shadows afresh. */
    public void bake(List<Caster> casters) {
        SunMap sun = new SunMap(bareLand);
        for (Caster caster : casters) {
            List<Triangles.Corner> corners = caster.shape().corners();
            for (int i = 0; i < corners.size(); i += 3) {
                Affine frame = caster.frame();
                sun.add(
                        frame.point(corners.get(i).at()),
                        frame.point(corners.get(i + 1).at()),
                        frame.point(corners.get(i + 2).at()));
            }
        }
        for (int texel = 0; texel < heights.length; texel++) {
            boolean land = Float.isFinite(heights[texel]);
            baked[texel * 4 + SUN] = toByte(land ? sun.sunAt(at(texel % width), heights[texel], at(texel / width)) : 1);
        }
    }

    public void begin() {
        System.arraycopy(baked, 0, stamped, 0, baked.length);
    }

    public void end() {
        upload.clear().put(stamped).flip();
        texture.getImage().setUpdateNeeded();
    }

    /** The soft shadow of an upright shape whose foot is at {@code foot}. A square one has corners. */
    public void shadow(Vector3f foot, float radius, float height, boolean square, float strength) {
        float ground = terrain.standing(Math.round(foot.x), Math.round(foot.z));
        float lift = Math.max(0, foot.y - ground);
        float length = Math.max(0.01f, square ? height : height - radius);
        float x = foot.x + lift * SunMap.FALL_X;
        float z = foot.z + lift * SunMap.FALL_Z;
        float fallX = length * SunMap.FALL_X;
        float fallZ = length * SunMap.FALL_Z;
        stamp(x + fallX / 2, z + fallZ / 2, radius + length * 0.3f + 0.1f, (texel, dx, dz) -> {
            float along = Ease.clamp(0.5f + (dx * fallX + dz * fallZ) / (fallX * fallX + fallZ * fallZ));
            float outX = dx - (along - 0.5f) * fallX;
            float outZ = dz - (along - 0.5f) * fallZ;
            float distance = square
                    ? Math.max(Math.abs(outX), Math.abs(outZ))
                    : FastMath.sqrt(outX * outX + outZ * outZ) + 0.25f * radius * along;
            if (heights[texel] < foot.y + 0.4f) {
                float lit = 1 - strength * Ease.smooth((radius + 0.07f - distance) / 0.14f);
                stamped[texel * 4 + SUN] = toByte(Math.min(value(texel, SUN), lit));
            }
        });
    }

    /** Darkens the ground close around something that stands on it. */
    public void contact(Vector3f foot, float radius, float strength) {
        stamp(foot.x, foot.z, radius, (texel, dx, dz) -> {
            float near = Ease.smooth(1.6f * (1 - FastMath.sqrt(dx * dx + dz * dz) / radius))
                    * nearness(texel, foot.y, 0.13f);
            stamped[texel * 4 + SKY] = toByte(value(texel, SKY) * (1 - strength * near));
        });
    }

    public void glow(Vector3f source, float radius, float strength) {
        stamp(source.x, source.z, radius, (texel, dx, dz) -> {
            float left = Math.max(0, 1 - FastMath.sqrt(dx * dx + dz * dz) / radius);
            float had = value(texel, FIRE);
            stamped[texel * 4 + FIRE] =
                    toByte(had + (1 - had) * strength * left * left * nearness(texel, source.y, 2.2f));
        });
    }

    /** Soot, with a ragged edge. */
    public void stain(Vector3f at, float radius, float strength) {
        stamp(at.x, at.z, radius * 1.2f, (texel, dx, dz) -> {
            float ragged = radius * (0.82f + 0.36f * Noise.smooth((at.x + dx) * 3.5f, (at.z + dz) * 3.5f));
            float soot = strength * Ease.smooth((ragged - FastMath.sqrt(dx * dx + dz * dz)) / 0.22f);
            if (Math.abs(heights[texel] - at.y) < 0.1f) {
                stamped[texel * 4 + SOOT] = toByte(Math.max(value(texel, SOOT), soot));
            }
        });
    }

    private interface Brush {
        void touch(int texel, float dx, float dz);
    }

    private void stamp(float x, float z, float reach, Brush brush) {
        int lastRow = Math.min(depth - 1, texelOf(z + reach));
        int lastColumn = Math.min(width - 1, texelOf(x + reach));
        for (int row = Math.max(0, texelOf(z - reach)); row <= lastRow; row++) {
            for (int column = Math.max(0, texelOf(x - reach)); column <= lastColumn; column++) {
                brush.touch(row * width + column, at(column) - x, at(row) - z);
            }
        }
    }

    private float nearness(int texel, float height, float reach) {
        return Math.max(0, 1 - Math.abs(heights[texel] - height) / reach);
    }

    private int texelOf(float coordinate) {
        return (int) Math.floor((coordinate + 0.5f) * perTile);
    }

    private float at(int texel) {
        return (texel + 0.5f) / perTile - 0.5f;
    }

    private float value(int texel, int channel) {
        return (stamped[texel * 4 + channel] & 0xff) / 255f;
    }

    private static byte toByte(float share) {
        return (byte) (int) (Ease.clamp(share) * 255 + 0.5f);
    }
}
