package dev.emberfen.game.client.render.mesh;

import com.jme3.math.Vector3f;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.content.pack.Theme.Tint;

/** Builds the water's mesh: pale over fords, dark where it is deep, and a waterfall wherever nothing holds it in. */
public record WaterMesh(Terrain terrain, Theme theme, Triangles into) {
    private static final float LONGEST_FALL = 2.6f;
    private static final float CLEAR_OF_ROCK = 0.57f;

    public void add(Tile tile) {
        if (!terrain.ground(tile).isWater()) {
            return;
        }
        into.add(corner(tile, -1, -1), corner(tile, -1, 1), corner(tile, 1, 1), corner(tile, 1, -1));
        float surface = terrain.waterSurface(tile.x(), tile.y());
        for (Direction way : Direction.ALL) {
            Tile next = tile.next(way);
            float below = Math.max(terrain.top(next.x(), next.y()), terrain.waterSurface(next.x(), next.y()));
            if (below < surface - 0.01f) {
                fall(tile, way, Math.min(LONGEST_FALL, surface - below));
            }
        }
    }

    private int colour(Tile tile, Tint part) {
        return new GroundColours(terrain, theme).of(tile, part);
    }

    private void fall(Tile tile, Direction way, float drop) {
        Triangles.Corner left = corner(tile, way.dx() - way.dy(), way.dy() + way.dx());
        Triangles.Corner right = corner(tile, way.dx() + way.dy(), way.dy() - way.dx());
        float[] drops = {0.1f, Math.max(0.1f, drop * 0.4f), drop};
        for (int i = 0; i < drops.length; i++) {
            float opacity = i == drops.length - 1 && drop >= LONGEST_FALL ? 0 : 0.92f;
            int colour = i == 0
                    ? Colours.mix(colour(tile, Tint.SHALLOW), 0xffffff, 0.4f)
                    : Colours.mix(colour(tile, Tint.SHALLOW), colour(tile, Tint.DEEP), way.dx() == 0 ? 0.3f : 0.7f);
            Triangles.Corner nextLeft = fallen(tile, way, -1, drops[i], colour, opacity);
            Triangles.Corner nextRight = fallen(tile, way, 1, drops[i], colour, opacity);
            into.add(left, nextLeft, nextRight, right);
            left = nextLeft;
            right = nextRight;
        }
    }

    private Triangles.Corner fallen(Tile tile, Direction way, int side, float drop, int colour, float opacity) {
        // Where the next side falls too, the two sheets meet at the corner.
        boolean corner = terrain.ground(tile.x() + way.dy() * side, tile.y() - way.dx() * side) == Ground.NOTHING;
        float across = side * (corner ? CLEAR_OF_ROCK : 0.5f);
        return new Triangles.Corner(
                new Vector3f(
                        tile.x() + way.dx() * CLEAR_OF_ROCK + way.dy() * across,
                        terrain.waterSurface(tile.x(), tile.y()) - drop,
                        tile.y() + way.dy() * CLEAR_OF_ROCK - way.dx() * across),
                colour,
                opacity);
    }

    /** A corner is partly its own tile's depth and partly its neighbours', so that the edge of a ford still shows. */
    private Triangles.Corner corner(Tile tile, int dx, int dy) {
        float deep = 0;
        float wet = 0;
        for (int i = 0; i < 4; i++) {
            Ground ground = terrain.ground(tile.x() + i % 2 * dx, tile.y() + i / 2 * dy);
            float weight = i == 0 ? 4 : 1;
            wet += ground.isWater() ? weight : 0;
            deep += ground == Ground.DEEP_WATER ? weight : 0;
        }
        return new Triangles.Corner(
                new Vector3f(tile.x() + dx / 2f, terrain.waterSurface(tile.x(), tile.y()), tile.y() + dy / 2f),
                Colours.mix(colour(tile, Tint.SHALLOW), colour(tile, Tint.DEEP), deep / wet),
                Ease.mix(0.66f, 1.1f, deep / wet));
    }
}
