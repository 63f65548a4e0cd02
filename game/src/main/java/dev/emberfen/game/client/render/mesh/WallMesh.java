package dev.emberfen.game.client.render.mesh;

import com.jme3.math.Vector3f;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.content.pack.Theme.Tint;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** Builds cliffs and walls from stacked, bevelled blocks. */
record WallMesh(Terrain terrain, Theme theme, Triangles tops, Triangles sides) {
    /** How far turf or paving hangs over a cliff. */
    static final float LIP = 0.13f;

    private static final float LAYER = Terrain.STEP / 2;
    /** Down in the haze, bevels would not be seen. */
    private static final float PLAIN_BELOW = 0.1f;

    private static final int DEEPEST_RING = 3;
    /** Half the width of what stops a corner, along each axis. */
    private static final float PLUG = 0.13f;

    private static final float BASIN_WALL = 0.16f;
    /** How far behind the face of a cliff its joints are backed. */
    private static final float BACKING_DEPTH = 0.07f;

    /** A block by its middle and size, from one colour at its foot to another at its top. */
    void block(Vector3f middle, Vector3f size, float bevel, float yaw, int bottom, int top) {
        block(middle, size, bevel, yaw, bottom, top, at -> true, tops);
    }

    /** A block that is sunk into the ground up to its bevel, so that only its top is built. */
    void slab(Vector3f middle, Vector3f size, float bevel, int colour) {
        block(middle, size, bevel, 0, colour, colour, at -> at.y > size.y / 2 - 1e-4f, tops);
    }

    /** Only the triangles with a corner that {@code shows} are kept. Those that face up go to {@code level}. */
    private void block(
            Vector3f middle,
            Vector3f size,
            float bevel,
            float yaw,
            int bottom,
            int top,
            Predicate<Vector3f> shows,
            Triangles level) {
        Affine frame = new Affine().at(middle.x, middle.y, middle.z).yaw(yaw);
        List<Vector3f> shape = Primitives.box(size.x, size.y, size.z, bevel);
        IntFunction<Triangles.Corner> corner = i -> new Triangles.Corner(
                frame.point(shape.get(i)), Colours.mix(bottom, top, shape.get(i).y / size.y + 0.5f), 0);
        for (int i = 0; i < shape.size(); i += 3) {
            Vector3f a = shape.get(i);
            Vector3f b = shape.get(i + 1);
            Vector3f c = shape.get(i + 2);
            if (shows.test(a) || shows.test(b) || shows.test(c)) {
                (Math.min(a.y, Math.min(b.y, c.y)) > 0 ? level : sides)
                        .add(corner.apply(i), corner.apply(i + 1), corner.apply(i + 2));
            }
        }
    }

    /** The rock under a tile, from {@code top} down, wherever the camera could see it. */
    void cliff(int x, int y, float top) {
        float bottom = underside(terrain, x, y);

        boolean built = terrain.ground(x, y) == Ground.STONE;
        for (int layer = (int) Math.ceil(top / LAYER - 0.01f); layer * LAYER > bottom; layer--) {
            float high = Math.min(top, layer * LAYER);
            float low = (layer - 1) * LAYER;
            boolean east = !hides(x + 1, y, low, high);
            boolean south = !hides(x, y + 1, low, high);
            if (!east && !south) {
                continue;
            }

            boolean last = low <= bottom;
            boolean dressed = built && low >= Terrain.STEP - 0.01f;
            float width = (last ? 0.84f : 0.985f) + (dressed ? 0.01f : 0.04f) * HashNoise.signed(x, y, layer);
            float tone = (layer % 2 == 0 ? 1.02f : 0.95f) + 0.05f * HashNoise.signed(x, layer, y);
            block(
                    new Vector3f(
                            x + 0.015f * HashNoise.signed(y, x, layer),
                            (high + low) / 2,
                            y + 0.015f * HashNoise.signed(layer, x, y)),
                    new Vector3f(width, high - low + 0.025f, width),
                    high < PLAIN_BELOW ? 0 : 0.04f,
                    dressed ? 0 : 0.03f * HashNoise.signed(layer, y, x),
                    Colours.shade(dressed ? stone(x, y) : rock(low), tone * 0.88f),
                    Colours.shade(dressed ? stone(x, y) : rock(high), tone),
                    at -> (east && at.x > width / 2 - 1e-4f) || (south && at.z > width / 2 - 1e-4f),
                    sides);
        }
        backJoints(x, y, top, Direction.EAST);
        backJoints(x, y, top, Direction.SOUTH);
    }

    /** A dark sheet behind each bare stretch of one side, so that no sky shows through the joints. */
    private void backJoints(int x, int y, float top, Direction side) {
        int lowest = (int) Math.floor(underside(terrain, x, y) / LAYER) + 2;
        int layer = (int) Math.ceil(top / LAYER - 0.01f);
        while (layer >= lowest) {
            float high = Math.min(top, layer * LAYER + 0.02f);
            int from = layer;
            while (layer >= lowest
                    && !hides(x + side.dx(), y + side.dy(), (layer - 1) * LAYER, Math.min(top, layer * LAYER))) {
                layer--;
            }
            if (layer == from) {
                layer--;
                continue;
            }
            // It stops short of a bare corner, and otherwise meets the next tile's.
            float low = layer * LAYER - (layer >= lowest ? BACKING_DEPTH : 0);
            float near = terrain.top(x + side.dy(), y + side.dx()) > low ? 0.5f : 0.5f - BACKING_DEPTH;
            float out = 0.5f - BACKING_DEPTH;
            BiFunction<Float, Float, Triangles.Corner> corner = (along, height) -> new Triangles.Corner(
                    new Vector3f(
                            x + side.dx() * out + side.dy() * along, height, y + side.dy() * out + side.dx() * along),
                    Colours.shade(rock(height), 0.7f),
                    0);
            float left = side == Direction.EAST ? near : -0.5f;
            float right = side == Direction.EAST ? -0.5f : near;
            sides.add(
                    corner.apply(left, high),
                    corner.apply(left, low),
                    corner.apply(right, low),
                    corner.apply(right, high));
        }
    }

    /**
     * Stops the chink where this tile's rock touches that of the tile to its south-west at just a corner. The camera
     * looks straight through such a corner, and the rock behind it is left out as unseen.
     */
    void plugCorner(int x, int y) {
        if (terrain.ground(x - 1, y + 1) == Ground.NOTHING) {
            return;
        }
        float top = Math.min(terrain.top(x, y), terrain.top(x - 1, y + 1)) - 0.04f;
        float foot = Math.max(underside(terrain, x, y), underside(terrain, x - 1, y + 1));
        for (int layer = (int) Math.ceil(top / LAYER); (layer - 1) * LAYER > foot; layer--) {
            float high = Math.min(top, layer * LAYER);
            float low = (layer - 1) * LAYER;
            if (!hides(x, y + 1, low, high)) {
                int colour = Colours.shade(low >= terrain.level(x, y) ? stone(x, y) : rock(low), 0.62f);
                BiFunction<Float, Float, Triangles.Corner> corner = (aside, height) ->
                        new Triangles.Corner(new Vector3f(x - 0.53f + aside, height, y + 0.47f - aside), colour, 0);
                sides.add(
                        corner.apply(-PLUG, high),
                        corner.apply(-PLUG, low),
                        corner.apply(PLUG, low),
                        corner.apply(PLUG, high));
            }
        }
    }

    /** The side of a basin, from its bed to just over its water, with a notch in the middle if it spills there. */
    void basinWall(Tile tile, Direction way, boolean notched) {
        float bed = terrain.top(tile.x(), tile.y());
        float surface = terrain.waterSurface(tile.x(), tile.y());
        float out = 0.5f - BASIN_WALL / 2;
        int courses = (int) Math.ceil((surface - bed) / LAYER);
        float course = (surface - 0.04f - bed + LIP) / courses;
        for (int row = 0; row < courses; row++) {
            float low = bed - LIP + row * course;
            float tone = 0.98f + 0.05f * HashNoise.signed(tile.x(), row, tile.y());
            block(
                    new Vector3f(
                            tile.x() + way.dx() * (out + 0.045f),
                            low + course / 2,
                            tile.y() + way.dy() * (out + 0.045f)),
                    new Vector3f(1.06f, course + 0.02f, BASIN_WALL),
                    0.035f,
                    way.angle(),
                    Colours.shade(rock(low), tone * 0.88f),
                    Colours.shade(rock(low + course), tone),
                    at -> true,
                    sides);
        }
        for (int place = -1; place <= 1; place++) {
            if (place != 0 || !notched) {
                float jitter = HashNoise.signed(tile.x() * 3 + place, tile.y() * 3 + way.dx(), way.dy());
                float along = place * (notched ? 0.41f : 0.36f);
                int colour = Colours.shade(theme.colour(Tint.STONE), 0.97f + 0.06f * jitter);
                block(
                        new Vector3f(
                                tile.x() + way.dx() * (out + 0.05f) + way.dy() * along,
                                surface + 0.01f * jitter,
                                tile.y() + way.dy() * (out + 0.05f) + way.dx() * along),
                        new Vector3f(notched ? 0.28f : 0.38f, 0.16f, BASIN_WALL + 0.06f),
                        0.04f,
                        way.angle() + 0.08f * jitter,
                        Colours.shade(colour, 0.85f),
                        colour,
                        at -> true,
                        sides);
            }
        }
    }

    private boolean hides(int x, int y, float low, float high) {
        return terrain.ground(x, y) != Ground.NOTHING
                && Math.min(terrain.level(x, y), terrain.top(x, y)) >= high
                && underside(terrain, x, y) + LAYER < low;
    }

    private int stone(int x, int y) {
        return new GroundColours(terrain, theme).of(new Tile(x, y), Tint.STONE);
    }

    private int rock(float height) {
        return Colours.mix(theme.colour(Tint.CLIFF_LOW), theme.colour(Tint.CLIFF_TOP), (height + 1.8f) / 2.6f);
    }

    /** The island hangs deeper toward its middle, in ragged columns. */
    static float underside(Terrain terrain, int x, int y) {
        int ring = 0;
        while (ring < DEEPEST_RING && !hasSkyAt(terrain, x, y, ring + 1)) {
            ring++;
        }
        return -0.5f - 1.25f * ring - 1.1f * HashNoise.at(x, y, 77);
    }

    private static boolean hasSkyAt(Terrain terrain, int x, int y, int distance) {
        return Direction.ALL.stream()
                .anyMatch(way -> terrain.ground(x + way.dx() * distance, y + way.dy() * distance) == Ground.NOTHING);
    }

    /** Three courses of old stone, laid crosswise, with moss on top. */
    void wall(int x, int y) {
        float foot = terrain.level(x, y);
        float course = (terrain.top(x, y) - foot) / 3;
        for (int row = 0; row < 3; row++) {
            boolean alongX = (row + x + y) % 2 == 0;
            float split = 0.5f + 0.14f * HashNoise.signed(x, y, row);
            for (int half = 0; half < 2; half++) {
                float length = half == 0 ? split : 1 - split;
                float offset = half == 0 ? (split - 1) / 2 : split / 2;
                float sag = row == 2 ? 0.07f * HashNoise.at(x, y, half + 9) : 0;
                float breadth = 0.97f + 0.025f * HashNoise.signed(x + half, y, row);
                int stone = Colours.shade(
                        stone(x, y), 0.94f + 0.05f * row + 0.06f * HashNoise.signed(x * 2 + half, y, row + 5));
                block(
                        new Vector3f(
                                x + (alongX ? offset : 0),
                                foot + course * (row + 0.5f) - sag / 2,
                                y + (alongX ? 0 : offset)),
                        new Vector3f(alongX ? length : breadth, course - sag + 0.01f, alongX ? breadth : length),
                        0.04f,
                        0,
                        Colours.shade(stone, 0.88f),
                        stone);
            }
        }
        if (HashNoise.at(x, y, 21) < 0.6f) {
            Vector3f middle = new Vector3f(
                    x + 0.24f * HashNoise.signed(x, y, 22),
                    terrain.top(x, y) - 0.03f,
                    y + 0.24f * HashNoise.signed(x, y, 23));
            block(
                    middle,
                    new Vector3f(0.56f, 0.12f, 0.44f),
                    0.05f,
                    0,
                    theme.colour(Tint.GRASS_EDGE),
                    theme.colour(Tint.GRASS_LIGHT));
            block(
                    middle.add(0.08f, -0.01f, 0.1f),
                    new Vector3f(0.3f, 0.12f, 0.5f),
                    0.05f,
                    0,
                    theme.colour(Tint.GRASS_EDGE),
                    theme.colour(Tint.GRASS_DARK));
        }
    }
}
