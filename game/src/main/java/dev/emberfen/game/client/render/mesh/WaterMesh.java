package dev.emberfen.game.client.render.mesh;

import com.jme3.math.Vector3f;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.content.pack.Theme.Tint;

/** Builds the water's mesh: pale over fords, dark where it is deep, and a waterfall wherever its basin spills. */
public record WaterMesh(Terrain terrain, Theme theme, Triangles into) {
    private static final float LONGEST_FALL = 2.6f;
    private static final float CLEAR_OF_ROCK = 0.6f;
    private static final float HALF_SPILLWAY = 0.28f;

    /** How far the land beside a tile lies below its water; not above 0 if it is dry or has a bank there. */
    static float dropBeside(Terrain terrain, Tile tile, Direction way) {
        Tile next = tile.next(way);
        return terrain.ground(tile).isWater()
                ? terrain.waterSurface(tile.x(), tile.y())
                        - Math.max(terrain.top(next.x(), next.y()), terrain.waterSurface(next.x(), next.y()))
                        - 0.01f
                : 0;
    }

    /** Water spills from every other tile into lower water or the sky, and never on to dry land. */
    static boolean spills(Terrain terrain, Tile tile, Direction way) {
        Ground below = terrain.ground(tile.next(way));
        return dropBeside(terrain, tile, way) > 0
                && (below.isWater() || (below == Ground.NOTHING && (tile.x() + tile.y() + way.dx()) % 2 == 0));
    }

    public void add(Tile tile) {
        if (!terrain.ground(tile).isWater()) {
            return;
        }
        into.add(corner(tile, -1, -1), corner(tile, -1, 1), corner(tile, 1, 1), corner(tile, 1, -1));
        for (Direction way : Direction.ALL) {
            if (spills(terrain, tile, way)) {
                float drop = dropBeside(terrain, tile, way);
                fall(tile, way, Float.isFinite(drop) ? drop : LONGEST_FALL);
            }
        }
    }

    private int colour(Tile tile, Tint part) {
        return new GroundColours(terrain, theme).of(tile, part);
    }

    private void fall(Tile tile, Direction way, float drop) {
        int brink = Colours.mix(colour(tile, Tint.SHALLOW), 0xffffff, 0.2f);
        Triangles.Corner left = fallen(tile, way, -1, 0.48f, 0, brink, 0.92f);
        Triangles.Corner right = fallen(tile, way, 1, 0.48f, 0, brink, 0.92f);
        float[] drops = {0.03f, Math.max(0.1f, drop * 0.4f), drop};
        for (int i = 0; i < drops.length; i++) {
            float opacity = i == drops.length - 1 && terrain.ground(tile.next(way)) == Ground.NOTHING ? 0 : 0.92f;
            int colour = i == 0
                    ? Colours.mix(colour(tile, Tint.SHALLOW), 0xffffff, 0.4f)
                    : Colours.mix(colour(tile, Tint.SHALLOW), colour(tile, Tint.DEEP), way.dx() == 0 ? 0.3f : 0.7f);
            Triangles.Corner nextLeft = fallen(tile, way, -1, CLEAR_OF_ROCK, drops[i], colour, opacity);
            Triangles.Corner nextRight = fallen(tile, way, 1, CLEAR_OF_ROCK, drops[i], colour, opacity);
            into.add(left, nextLeft, nextRight, right);
            left = nextLeft;
            right = nextRight;
        }
    }

    private Triangles.Corner fallen(
            Tile tile, Direction way, int side, float out, float drop, int colour, float opacity) {
        float across = side * HALF_SPILLWAY;
        return new Triangles.Corner(
                new Vector3f(
                        tile.x() + way.dx() * out + way.dy() * across,
                        terrain.waterSurface(tile.x(), tile.y()) - drop,
                        tile.y() + way.dy() * out - way.dx() * across),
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
