package dev.emberfen.game.sim.physics;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The terrain's collision boxes. Tiles of equal height are merged, so that sliding things meet few seams. */
final class GroundColliders {
    private static final float BOTTOM = -3;
    static final float ICE_FRICTION = 0.03f;

    record Slab(int number, Collider collider, Vec3 centre, float friction) {}

    private final Terrain terrain;
    private final @Nullable Slab[] byTile;
    private int count;

    GroundColliders(Terrain terrain) {
        this.terrain = terrain;
        byTile = new Slab[terrain.width() * terrain.depth()];
        for (Tile tile : terrain.tiles()) {
            if (terrain.ground(tile) != Ground.NOTHING && under(tile.x(), tile.y()) == null) {
                growFrom(tile);
            }
        }
    }

    @Nullable
    Slab under(int x, int y) {
        return terrain.contains(x, y) ? byTile[y * terrain.width() + x] : null;
    }

    private void growFrom(Tile corner) {
        int width = 1;
        while (canMerge(corner, corner.x() + width, corner.y())) {
            width++;
        }
        int depth = 1;
        while (canMergeRow(corner, width, corner.y() + depth)) {
            depth++;
        }
        float top = terrain.top(corner.x(), corner.y());
        Slab slab = new Slab(
                count++,
                new Collider.Box((float) width, top - BOTTOM, (float) depth),
                corner.centre((top + BOTTOM) / 2).plus((width - 1) / 2f, 0, (depth - 1) / 2f),
                terrain.ground(corner) == Ground.ICE ? ICE_FRICTION : 1);
        for (int y = corner.y(); y < corner.y() + depth; y++) {
            Arrays.fill(byTile, y * terrain.width() + corner.x(), y * terrain.width() + corner.x() + width, slab);
        }
    }

    private boolean canMergeRow(Tile corner, int width, int y) {
        return IntStream.range(corner.x(), corner.x() + width).allMatch(x -> canMerge(corner, x, y));
    }

    private boolean canMerge(Tile corner, int x, int y) {
        return terrain.top(x, y) == terrain.top(corner.x(), corner.y())
                && (terrain.ground(x, y) == Ground.ICE) == (terrain.ground(corner) == Ground.ICE)
                && under(x, y) == null;
    }
}
