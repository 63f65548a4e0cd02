package dev.emberfen.game.client.render.draw;

import static java.util.Objects.requireNonNull;

import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.emberfen.game.client.render.mesh.Affine;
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
 * Static light is baked, and moving light is stamped over it. A large level wraps round the texture,
 * and each cell that becomes visible replaces one that no longer is.
 */
public final class LightMap {
    private static final int MAX_TEXELS_PER_TILE = 16;
    private static final int MAX_TEXTURE_SIZE = 512;
    /** So that a spreading fire, which invalidates many cells, does not stall a frame. */
    private static final int REBAKED_IN_A_FRAME = 1;

    /** A static mesh that casts a shadow, and its transform. */
    public record Caster(Triangles shape, Affine frame) {}

    private final Terrain terrain;
    private final int perTile;
    private final LightTexels texels;
    private final LightStamps stamps;

    private final Map<VisibleCells.ViewCell, LightBaker> lit = new HashMap<>();
    private final Set<VisibleCells.ViewCell> dirty = new LinkedHashSet<>();
    private int urgent;

    private final ByteBuffer upload;
    private final Texture2D texture;

    public LightMap(Terrain terrain) {
        this.terrain = terrain;
        int tilesWide = Math.min(terrain.width(), VisibleCells.MAX_CELLS * VisibleCells.CELL);
        int tilesDeep = Math.min(terrain.depth(), VisibleCells.MAX_CELLS * VisibleCells.CELL);
        perTile = Math.min(MAX_TEXELS_PER_TILE, MAX_TEXTURE_SIZE / Math.max(tilesWide, tilesDeep));
        texels = new LightTexels(tilesWide, tilesDeep, perTile);
        stamps = new LightStamps(terrain, texels);
        upload = BufferUtils.createByteBuffer(texels.stamped.length);
        texture = new Texture2D(new Image(Image.Format.RGBA8, texels.width, texels.depth, upload, ColorSpace.Linear));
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
        float x = (float) perTile / texels.width;
        float z = (float) perTile / texels.depth;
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
        stamps.invalidate(tile.x(), tile.y());
        for (int i = 0; i < open.length; i++) {
            int texel = texels.index(tile.x() * perTile + i % perTile, tile.y() * perTile + i / perTile);
            texels.heights[texel] = height;
            int besideX = tile.x() + outward(i % perTile);
            int besideY = tile.y() + outward(i / perTile);
            texels.atFootOfLedge[texel] =
                    Math.max(terrain.top(besideX, tile.y()), terrain.top(tile.x(), besideY)) > height + 0.3f;
            texels.bake(texel, LightTexels.SKY, open[i]);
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
                    int texel = texels.index(column, row);
                    float height = texels.heights[texel];
                    texels.bake(
                            texel,
                            LightTexels.SUN,
                            Float.isFinite(height) ? sun.sunAt(texels.at(column), height, texels.at(row)) : 1);
                }
            }
            cell.tiles(terrain, 0).forEach(tile -> stamps.invalidate(tile.x(), tile.y()));
        }
        urgent = 0;
    }

    public void begin() {
        stamps.begin();
    }

    public void end() {
        if (stamps.paint()) {
            upload.clear().put(texels.stamped).flip();
            texture.getImage().setUpdateNeeded();
        }
    }

    /** The soft shadow of an upright shape whose foot is at {@code foot}. A square one has corners. */
    public void shadow(Vector3f foot, float radius, float height, boolean square, float strength) {
        float ground = terrain.standingHeight(Math.round(foot.x), Math.round(foot.z));
        float lift = Math.max(0, foot.y - ground);
        float length = Math.max(0.01f, square ? height : height - radius);
        float x = foot.x + (lift + length / 2) * SunMap.FALL_X;
        float z = foot.z + (lift + length / 2) * SunMap.FALL_Z;
        stamps.add(LightTexels.SUN, x, foot.y, z, radius + length * 0.3f + 0.1f, radius, strength, length, square);
    }

    /** Darkens the ground close around something that stands on it. */
    public void contact(Vector3f foot, float radius, float strength) {
        stamps.add(LightTexels.SKY, foot.x, foot.y, foot.z, radius, radius, strength, 0, false);
    }

    public void glow(Vector3f source, float radius, float strength) {
        stamps.add(LightTexels.FIRE, source.x, source.y, source.z, radius, radius, strength, 0, false);
    }

    /** Soot, with a ragged edge. */
    public void stain(Vector3f at, float radius, float strength) {
        stamps.add(LightTexels.SOOT, at.x, at.y, at.z, radius * 1.2f, radius, strength, 0, false);
    }
}
