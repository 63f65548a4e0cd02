package dev.emberfen.game.client.render.draw;

import static java.util.Objects.requireNonNull;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.HashNoise;
import dev.emberfen.game.client.render.mesh.Triangles;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The top-down texture that lights the ground: sun in red, open sky in green, firelight in blue and soot in alpha.
 * Static light is baked, and moving light is stamped on a copy in each frame. A large level wraps round the texture,
 * and each cell that becomes visible replaces one that no longer is.
 */
public final class LightMap {
    private static final int SUN = 0;
    private static final int SKY = 1;
    private static final int FIRE = 2;
    private static final int SOOT = 3;
    private static final int MAX_TEXELS_PER_TILE = 16;
    private static final int MAX_TEXTURE_SIZE = 512;
    /** So that a spreading fire, which invalidates many cells, does not stall a frame. */
    private static final int REBAKED_IN_A_FRAME = 1;

    /** A static mesh that casts a shadow, and its transform. */
    public record Caster(Triangles shape, Affine frame) {}

    private final Terrain terrain;
    private final int perTile;
    private final int width;
    private final int depth;
    private final float[] heights;
    /** The texture is filtered, so soot on such a texel would show on the ledge above too. */
    private final boolean[] atFootOfLedge;

    private final Map<VisibleCells.ViewCell, LightBaker> lit = new HashMap<>();
    private final Set<VisibleCells.ViewCell> dirty = new LinkedHashSet<>();
    private int urgent;
    private final byte[] baked;
    private final byte[] stamped;
    private final ByteBuffer upload;
    private final Texture2D texture;

    public LightMap(Terrain terrain) {
        this.terrain = terrain;
        int tilesWide = Math.min(terrain.width(), VisibleCells.MAX_CELLS * VisibleCells.CELL);
        int tilesDeep = Math.min(terrain.depth(), VisibleCells.MAX_CELLS * VisibleCells.CELL);
        perTile = Math.min(MAX_TEXELS_PER_TILE, MAX_TEXTURE_SIZE / Math.max(tilesWide, tilesDeep));
        width = tilesWide * perTile;
        depth = tilesDeep * perTile;
        heights = new float[width * depth];
        atFootOfLedge = new boolean[width * depth];
        baked = new byte[width * depth * 4];
        stamped = new byte[baked.length];
        upload = BufferUtils.createByteBuffer(baked.length);
        texture = new Texture2D(new Image(Image.Format.RGBA8, width, depth, upload, ColorSpace.Linear));
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        texture.setWrap(
                tilesWide < terrain.width() || tilesDeep < terrain.depth()
                        ? Texture.WrapMode.Repeat
                        : Texture.WrapMode.EdgeClamp);
    }

    public Texture2D texture() {
        return texture;
    }

    /** The scale and offset that take a point's x and z onto the texture. */
    public Vector4f place() {
        float x = (float) perTile / width;
        float z = (float) perTile / depth;
        return new Vector4f(x, z, x / 2, z / 2);
    }

    void setVisibleCells(List<VisibleCells.ViewCell> cells) {
        lit.keySet().retainAll(cells);
        dirty.retainAll(cells);
        for (VisibleCells.ViewCell cell : cells) {
            if (!lit.containsKey(cell)) {
                LightBaker baker = new LightBaker(terrain, perTile, cell);
                lit.put(cell, baker);
                cell.tiles(terrain, 0).forEach(tile -> bakeTile(tile, baker));
                dirty.add(cell);
                urgent = dirty.size();
            }
        }
    }

    private void bakeTile(Tile tile, LightBaker baker) {
        float height = terrain.surface(tile.x(), tile.y());
        float[] open = baker.openness(tile, height);
        for (int i = 0; i < open.length; i++) {
            int texel = index(tile.x() * perTile + i % perTile, tile.y() * perTile + i / perTile);
            heights[texel] = height;
            int besideX = tile.x() + outward(i % perTile);
            int besideY = tile.y() + outward(i / perTile);
            atFootOfLedge[texel] =
                    Math.max(terrain.top(besideX, tile.y()), terrain.top(tile.x(), besideY)) > height + 0.3f;
            baked[texel * 4 + SKY] = toByte(open[i]);
        }
    }

    /** Toward the neighbouring tile that a row or column of a tile's texels touches, or 0. */
    private int outward(int texel) {
        return texel == 0 ? -1 : texel == perTile - 1 ? 1 : 0;
    }

    /** Marks every shadow for rebaking before the next frame. */
    public void invalidateAll() {
        dirty.addAll(lit.keySet());
        urgent = dirty.size();
    }

    /** Marks for rebaking, soon, the cells where the shadow of a thing of this size could fall. */
    public void invalidate(Vector3f foot, float radius, float height) {
        float rise = foot.y + height;
        VisibleCells.ViewCell first = VisibleCells.ViewCell.of(
                Math.round(foot.x - radius), Math.round(foot.z - radius + rise * SunMap.FALL_Z));
        VisibleCells.ViewCell last = VisibleCells.ViewCell.of(
                Math.round(foot.x + radius + rise * SunMap.FALL_X), Math.round(foot.z + radius));
        for (int y = first.y(); y <= last.y(); y++) {
            for (int x = first.x(); x <= last.x(); x++) {
                if (lit.containsKey(new VisibleCells.ViewCell(x, y))) {
                    dirty.add(new VisibleCells.ViewCell(x, y));
                }
            }
        }
    }

    /** Rebakes invalidated cells. {@code casters} gives the shadow casters at the positions that pass a test. */
    public void bake(Function<Predicate<Vector3f>, List<Caster>> casters) {
        for (int due = Math.max(urgent, REBAKED_IN_A_FRAME); due > 0 && !dirty.isEmpty(); due--) {
            VisibleCells.ViewCell cell = dirty.iterator().next();
            dirty.remove(cell);
            LightBaker baker = requireNonNull(lit.get(cell));
            SunMap sun = baker.with(casters.apply(baker::mayBeShadedFrom));
            for (int row = cell.y() * VisibleCells.CELL * perTile;
                    row < Math.min(terrain.depth(), (cell.y() + 1) * VisibleCells.CELL) * perTile;
                    row++) {
                for (int column = cell.x() * VisibleCells.CELL * perTile;
                        column < Math.min(terrain.width(), (cell.x() + 1) * VisibleCells.CELL) * perTile;
                        column++) {
                    int texel = index(column, row);
                    baked[texel * 4 + SUN] =
                            toByte(Float.isFinite(heights[texel]) ? sun.sunAt(at(column), heights[texel], at(row)) : 1);
                }
            }
        }
        urgent = 0;
    }

    private int index(int column, int row) {
        return row % depth * width + column % width;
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
        float ground = terrain.standingHeight(Math.round(foot.x), Math.round(foot.z));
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
            float ragged = radius * (0.82f + 0.36f * HashNoise.smooth((at.x + dx) * 3.5f, (at.z + dz) * 3.5f));
            float soot = strength * Ease.smooth((ragged - FastMath.sqrt(dx * dx + dz * dz)) / 0.22f);
            if (Math.abs(heights[texel] - at.y) < 0.1f && !atFootOfLedge[texel]) {
                stamped[texel * 4 + SOOT] = toByte(Math.max(value(texel, SOOT), soot));
            }
        });
    }

    private interface Brush {
        void touch(int texel, float dx, float dz);
    }

    private void stamp(float x, float z, float reach, Brush brush) {
        int lastRow = Math.min(terrain.depth() * perTile - 1, texelOf(z + reach));
        int firstColumn = Math.max(0, texelOf(x - reach));
        int lastColumn = Math.min(terrain.width() * perTile - 1, texelOf(x + reach));
        float step = 1f / perTile;
        for (int row = Math.max(0, texelOf(z - reach)); row <= lastRow; row++) {
            int start = row % depth * width;
            float dz = at(row) - z;
            float dx = at(firstColumn) - x;
            for (int column = firstColumn, wrapped = column % width; column <= lastColumn; column++, dx += step) {
                brush.touch(start + wrapped, dx, dz);
                wrapped = wrapped + 1 == width ? 0 : wrapped + 1;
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
