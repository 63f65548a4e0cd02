package dev.emberfen.game.client.render.draw;

import com.jme3.math.Vector3f;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import java.util.Arrays;
import java.util.List;

/** A shadow map drawn once on the CPU: for each ray of the sun, the height of the first thing that it hits. */
final class SunMap {
    // How far a shadow falls for each unit of height. These agree with SUN in Light.glsllib.
    static final float FALL_X = 0.42f / 0.78f;
    static final float FALL_Z = -0.46f / 0.78f;

    private static final float BIAS = 0.09f;

    private final float texelsPerTile;
    private final float left;
    private final float top;
    private final int width;
    private final int depth;
    private final float[] heights;

    /** Covers the rays that reach one cell. */
    SunMap(Terrain terrain, int texelsPerTile, VisibleCells.ViewCell cell) {
        this.texelsPerTile = (float) texelsPerTile;
        float highest = cell.tiles(terrain, 0).stream()
                .map(tile -> terrain.surface(tile.x(), tile.y()))
                .reduce(0f, Math::max);
        int fall = (int) Math.ceil(-highest * FALL_Z);
        left = cell.x() * VisibleCells.CELL - 2f;
        top = cell.y() * VisibleCells.CELL - 1f - fall;
        width = (VisibleCells.CELL + fall + 2) * texelsPerTile;
        depth = width;
        heights = new float[width * depth];
        Arrays.fill(heights, Float.NEGATIVE_INFINITY);
        for (Tile tile : cell.tiles(terrain, LightBaker.LONGEST_SHADOW)) {
            if (terrain.ground(tile) != Ground.NOTHING) {
                addColumn(tile, terrain);
            }
        }
    }

    SunMap(SunMap other) {
        texelsPerTile = other.texelsPerTile;
        left = other.left;
        top = other.top;
        width = other.width;
        depth = other.depth;
        heights = other.heights.clone();
    }

    /** The top and the two sides that the sun sees. */
    private void addColumn(Tile tile, Terrain terrain) {
        float height = terrain.top(tile.x(), tile.y());
        Vector3f northWest = new Vector3f(tile.x() - 0.5f, height, tile.y() - 0.5f);
        Vector3f southWest = northWest.add(0, 0, 1);
        Vector3f southEast = northWest.add(1, 0, 1);
        Vector3f down = new Vector3f(0, -height - 1, 0);
        add(northWest, southWest, southEast);
        add(northWest, southEast, northWest.add(1, 0, 0));
        for (Direction way : List.of(Direction.WEST, Direction.SOUTH)) {
            Vector3f corner = way == Direction.WEST ? northWest : southEast;
            if (terrain.top(tile.x() + way.dx(), tile.y() + way.dy()) < height) {
                add(corner, southWest, southWest.add(down));
                add(corner, southWest.add(down), corner.add(down));
            }
        }
    }

    void add(Vector3f a, Vector3f b, Vector3f c) {
        float ax = column(a.x, a.y);
        float ay = row(a.z, a.y);
        float bx = column(b.x, b.y) - ax;
        float by = row(b.z, b.y) - ay;
        float cx = column(c.x, c.y) - ax;
        float cy = row(c.z, c.y) - ay;
        float area = bx * cy - by * cx;
        if (Math.abs(area) < 1e-6f) {
            return;
        }
        int lastRow = Math.min(depth - 1, (int) (ay + Math.max(0, Math.max(by, cy))));
        int lastColumn = Math.min(width - 1, (int) (ax + Math.max(0, Math.max(bx, cx))));
        for (int y = Math.max(0, (int) (ay + Math.min(0, Math.min(by, cy)))); y <= lastRow; y++) {
            for (int x = Math.max(0, (int) (ax + Math.min(0, Math.min(bx, cx)))); x <= lastColumn; x++) {
                float towardB = ((x + 0.5f - ax) * cy - (y + 0.5f - ay) * cx) / area;
                float towardC = (bx * (y + 0.5f - ay) - by * (x + 0.5f - ax)) / area;
                if (towardB >= -1e-4f && towardC >= -1e-4f && towardB + towardC <= 1.0001f) {
                    heights[y * width + x] =
                            Math.max(heights[y * width + x], a.y + (b.y - a.y) * towardB + (c.y - a.y) * towardC);
                }
            }
        }
    }

    /** How much of the sun a point sees, from 0 to 1, with a soft edge. */
    float sunAt(float x, float y, float z) {
        int column = (int) column(x, y);
        int row = (int) row(z, y);
        if (column < 1 || row < 1 || column >= width - 1 || row >= depth - 1) {
            return 1;
        }
        int lit = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                lit += heights[(row + dy) * width + column + dx] <= y + BIAS ? 1 : 0;
            }
        }
        return lit / 9f;
    }

    private float column(float x, float y) {
        return (x + y * FALL_X - left) * texelsPerTile;
    }

    private float row(float z, float y) {
        return (z + y * FALL_Z - top) * texelsPerTile;
    }
}
