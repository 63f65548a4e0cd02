package dev.emberfen.game.client.render.mesh;

import com.jme3.math.Vector3f;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.Theme;
import java.util.List;
import java.util.function.ToIntFunction;

/** Builds a distant view of a whole level: a flat colour for each tile, and a dot where each thing starts. */
public final class OverviewMesh {
    private static final float DOT_RADIUS = 0.3f;

    private OverviewMesh() {}

    /** With no things. */
    public static Triangles land(Level level, Theme theme, Vector3f seenFrom) {
        Terrain terrain = level.terrain();
        Triangles shape = new Triangles(seenFrom);
        TerrainMesh land = new TerrainMesh(terrain, theme, shape, shape);
        for (Tile tile : terrain.tiles()) {
            Ground ground = terrain.ground(tile);
            if (ground != Ground.NOTHING) {
                float top = terrain.surface(tile.x(), tile.y());
                square(
                        tile,
                        top,
                        0.5f,
                        ground.isWater()
                                ? new GroundColours(terrain, theme)
                                        .of(tile, ground == Ground.FORD ? Theme.Tint.SHALLOW : Theme.Tint.DEEP)
                                : land.colour(tile, (float) tile.x(), (float) tile.y()),
                        shape);
                for (Direction way : List.of(Direction.SOUTH, Direction.EAST)) {
                    Tile next = tile.next(way);
                    side(
                            tile,
                            way,
                            top,
                            terrain.ground(next) == Ground.NOTHING
                                    ? -1
                                    : Math.min(top, terrain.surface(next.x(), next.y())),
                            theme.colour(Theme.Tint.CLIFF_TOP),
                            shape);
                }
            }
        }
        return shape;
    }

    /** {@code colours} gives a model's colour. */
    public static Triangles of(Level level, Theme theme, ToIntFunction<String> colours, Vector3f seenFrom) {
        Terrain terrain = level.terrain();
        Triangles shape = land(level, theme, seenFrom);
        for (Placement placement : level.placements()) {
            Tile tile = placement.tile();
            placement.type().models().stream()
                    .findFirst()
                    .ifPresent(model -> square(
                            tile,
                            Math.max(0, terrain.surface(tile.x(), tile.y())) + 0.2f,
                            DOT_RADIUS,
                            colours.applyAsInt(model),
                            shape));
        }
        return shape;
    }

    private static void square(Tile tile, float height, float half, int colour, Triangles into) {
        into.add(
                corner(tile, -half, height, -half, colour),
                corner(tile, -half, height, half, colour),
                corner(tile, half, height, half, colour),
                corner(tile, half, height, -half, colour));
    }

    private static void side(Tile tile, Direction way, float top, float foot, int colour, Triangles into) {
        float x = (way.dx() - way.dy()) / 2f;
        float z = (way.dx() + way.dy()) / 2f;
        into.add(
                corner(tile, x, top, z, colour),
                corner(tile, x, foot, z, colour),
                corner(tile, z, foot, -x, colour),
                corner(tile, z, top, -x, colour));
    }

    private static Triangles.Corner corner(Tile tile, float dx, float height, float dz, int colour) {
        return new Triangles.Corner(new Vector3f(tile.x() + dx, height, tile.y() + dz), colour, 0);
    }
}
