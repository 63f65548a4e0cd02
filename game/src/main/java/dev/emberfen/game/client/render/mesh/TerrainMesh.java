package dev.emberfen.game.client.render.mesh;

import com.jme3.math.Vector3f;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.content.pack.Theme.Tint;
import java.util.function.UnaryOperator;

/** Builds the island: the top of each tile, its overhanging edge, and the cliffs and walls. */
public final class TerrainMesh {
    private static final float OVERHANG = 0.045f;
    private static final int SCALLOPS = 3;

    private final Terrain terrain;
    private final GroundColours colours;
    private final Triangles into;
    private final Triangles sides;
    private final WallMesh walls;

    /** What is level, and so takes shadows, goes {@code into}; all else goes to {@code sides}. */
    public TerrainMesh(Terrain terrain, Theme theme, Triangles into, Triangles sides) {
        this.sides = sides;
        this.terrain = terrain;
        this.into = into;
        colours = new GroundColours(terrain, theme);
        walls = new WallMesh(terrain, theme, into, sides);
    }

    public void add(Tile tile) {
        int x = tile.x();
        int y = tile.y();
        Ground ground = terrain.ground(tile);
        if (ground == Ground.NOTHING) {
            return;
        }
        float top = floor(x, y);
        into.add(
                corner(tile, -0.5f, -0.5f),
                corner(tile, -0.5f, 0.5f),
                corner(tile, 0.5f, 0.5f),
                corner(tile, 0.5f, -0.5f));
        for (Direction way : Direction.ALL) {
            Tile next = tile.next(way);
            if (WaterMesh.dropBeside(terrain, tile, way) > 0) {
                walls.basinWall(tile, way, WaterMesh.spills(terrain, tile, way));
            } else if (floor(next.x(), next.y()) < top - 0.01f) {
                edge(tile, way);
            } else if (ground == Ground.GRASS
                    && terrain.ground(next) != Ground.GRASS
                    && floor(next.x(), next.y()) < top + 0.01f) {
                fringe(tile, way);
            }
        }
        walls.cliff(x, y, top - WallMesh.LIP / 2);
        walls.plugCorner(x, y);
        if (ground == Ground.WALL) {
            walls.wall(x, y);
        } else if (ground == Ground.STONE) {
            flagstones(x, y, top);
        } else if (ground == Ground.ICE) {
            glints(x, y, top);
        }
    }

    /** Two pale streaks, so that ice can be told from snow without relying on colour. */
    private void glints(int x, int y, float top) {
        for (int i = 0; i < 2; i++) {
            Vector3f middle = new Vector3f(
                    x + 0.15f * HashNoise.signed(x, y, 50) + 0.14f * i,
                    top,
                    y + 0.15f * HashNoise.signed(x, y, 51) - 0.05f * i);
            walls.block(middle, new Vector3f(0.05f, 0.012f, 0.5f - 0.22f * i), 0, 0.25f, 0xffffff, 0xffffff);
        }
    }

    private float floor(int x, int y) {
        return Math.min(terrain.level(x, y), terrain.top(x, y));
    }

    private Triangles.Corner corner(Tile tile, float dx, float dz) {
        float x = tile.x() + dx;
        float z = tile.y() + dz;
        return new Triangles.Corner(new Vector3f(x, floor(tile.x(), tile.y()), z), colour(tile, x, z), 0);
    }

    /** Broad patches, and the faintest checker so that tiles can be counted. */
    int colour(Tile tile, float x, float z) {
        float patch = HashNoise.smooth(x * 0.37f, z * 0.37f);
        float checker = (tile.x() + tile.y()) % 2 == 0 ? 1.012f : 0.988f;
        return Colours.shade(
                switch (terrain.ground(tile)) {
                    case GRASS ->
                        Colours.mix(colours.of(tile, Tint.GRASS_DARK), colours.of(tile, Tint.GRASS_LIGHT), patch);
                    case DIRT -> Colours.shade(colours.of(tile, Tint.PATH), 0.95f + 0.08f * patch);
                    case STONE, WALL, NOTHING -> colours.of(tile, Tint.MORTAR);
                    case ICE -> Colours.shade(colours.of(tile, Tint.ICE), 0.93f + 0.1f * patch);
                    case FORD -> colours.of(tile, Tint.FORD_BED);
                    case DEEP_WATER -> colours.of(tile, Tint.DEEP_BED);
                },
                checker);
    }

    /** A bevel and a skirt where the ground falls away. Turf hangs in tatters. */
    private void edge(Tile tile, Direction way) {
        boolean turf = terrain.ground(tile) == Ground.GRASS;
        int skirt = turf
                ? colours.of(tile, Tint.GRASS_EDGE)
                : Colours.shade(colour(tile, (float) tile.x(), (float) tile.y()), 0.9f);
        int pieces = turf ? 2 * SCALLOPS : 1;
        into.add(
                along(tile, way, -0.5f, 0.5f), brink(tile, way, -1), brink(tile, way, 1), along(tile, way, 0.5f, 0.5f));
        for (int i = 0; i < pieces; i++) {
            Triangles.Corner outerFrom = brink(tile, way, (float) i / pieces * 2 - 1);
            Triangles.Corner outerTo = brink(tile, way, (i + 1f) / pieces * 2 - 1);
            sides.add(
                    lowered(outerFrom, 0, skirt),
                    lowered(outerFrom, hang(tile, way, i, turf), skirt),
                    lowered(outerTo, hang(tile, way, i + 1, turf), skirt),
                    lowered(outerTo, 0, skirt));
        }
    }

    /** A point on the outside of the bevel, from -1 to 1 along the edge. */
    private Triangles.Corner brink(Tile tile, Direction way, float across) {
        Triangles.Corner outer = along(tile, way, across * (0.5f + OVERHANG), 0.5f + OVERHANG);
        return lowered(outer, OVERHANG, Colours.shade(outer.colour(), 1.08f));
    }

    private static float hang(Tile tile, Direction way, int i, boolean turf) {
        return turf && i % 2 == 1
                ? WallMesh.LIP + 0.11f * HashNoise.at(tile.x() + way.dx() * 50, tile.y(), i)
                : WallMesh.LIP - OVERHANG;
    }

    /** Grass grows a little way out over the path beside it. */
    private void fringe(Tile tile, Direction way) {
        for (int i = 0; i < SCALLOPS; i++) {
            float middle = (i + 0.5f) / SCALLOPS - 0.5f;
            float half = 0.5f / SCALLOPS;
            float out = 0.55f + 0.11f * HashNoise.at(tile.x() * 3 + way.dx(), tile.y() * 3 + way.dy(), i);
            UnaryOperator<Triangles.Corner> raised = corner -> lowered(corner, -0.02f, corner.colour());
            into.add(
                    raised.apply(along(tile, way, middle - half, 0.47f)),
                    raised.apply(along(tile, way, middle - half * 0.5f, out)),
                    raised.apply(along(tile, way, middle + half * 0.5f, out)),
                    raised.apply(along(tile, way, middle + half, 0.47f)));
        }
    }

    /** A point {@code out} toward a side of the tile, and {@code across} along that side. */
    private Triangles.Corner along(Tile tile, Direction way, float across, float out) {
        return corner(tile, way.dx() * out + way.dy() * across, way.dy() * out - way.dx() * across);
    }

    private static Triangles.Corner lowered(Triangles.Corner corner, float by, int colour) {
        return new Triangles.Corner(corner.at().add(0, -by, 0), colour, 0);
    }

    private void flagstones(int x, int y, float top) {
        float splitX = 0.5f + 0.16f * HashNoise.signed(x, y, 31);
        for (int i = 0; i < 4; i++) {
            float splitZ = 0.5f + 0.2f * HashNoise.signed(x, y, 32 + i % 2);
            float width = i % 2 == 0 ? splitX : 1 - splitX;
            float depth = i < 2 ? splitZ : 1 - splitZ;
            int colour = Colours.shade(
                    colours.of(new Tile(x, y), Tint.STONE), 1.02f + 0.055f * HashNoise.signed(x, y, 40 + i));
            walls.slab(
                    new Vector3f(
                            x + (i % 2 == 0 ? splitX - 1 : splitX) / 2,
                            top - 0.015f,
                            y + (i < 2 ? splitZ - 1 : splitZ) / 2),
                    new Vector3f(width - 0.025f, 0.06f, depth - 0.025f),
                    0.018f,
                    colour);
        }
    }
}
