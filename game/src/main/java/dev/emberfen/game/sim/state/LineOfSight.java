package dev.emberfen.game.sim.state;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Sight;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The one line-of-sight test: ground, walls and opaque things block it. Things count only once {@link #refresh}ed. */
public final class LineOfSight implements Sight {
    /** A height that takes in one ledge, and not two. */
    public static final float ONE_LEDGE = 1;

    /** Elements travel between points this far above things' feet. */
    public static final float EYE_HEIGHT = 0.45f;

    private static final float SIDE_OFFSET = 0.01f;

    private final Terrain terrain;
    private final float[] tops;
    private final BitSet walled = new BitSet();

    LineOfSight(Terrain terrain) {
        this.terrain = terrain;
        tops = new float[terrain.width() * terrain.depth()];
        terrain.tiles().forEach(tile -> refresh(tile, List.of()));
    }

    /** Records what stands on a tile. Call only between beats. */
    void refresh(Tile tile, List<Thing> things) {
        if (terrain.contains(tile.x(), tile.y())) {
            float top = terrain.top(tile.x(), tile.y());
            boolean wall = false;
            for (Thing thing : things) {
                if (thing.is(Body::opaque)) {
                    top = Math.max(top, thing.top());
                    wall |= thing.height() > EYE_HEIGHT;
                }
            }
            tops[tile.y() * terrain.width() + tile.x()] = top;
            walled.set(tile.y() * terrain.width() + tile.x(), wall);
        }
    }

    /** Whether a tile is a wall, or has something opaque standing on it. A lift is ground, however high. */
    public boolean isWall(Tile tile) {
        return terrain.ground(tile) == Ground.WALL
                || (terrain.contains(tile.x(), tile.y()) && walled.get(tile.y() * terrain.width() + tile.x()));
    }

    /** The height of a tile's ground, or of what is opaque on it. */
    public float top(Tile tile) {
        return top(tile.x(), tile.y());
    }

    public boolean clear(Vec3 from, Vec3 to) {
        return clear(from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
    }

    /**
     * Whether a hand or a spell with this range gets to a point. A ledge's own edge hides what is on it from nearby, so
     * the line starts as high as it would pass from the full range: standing closer is then never worse.
     */
    public boolean reaches(Vec3 from, Vec3 to, float range) {
        return clear(raised(from, to, range), to);
    }

    /** Where the line of {@link #reaches} starts. */
    public static Vec3 raised(Vec3 from, Vec3 to, float range) {
        float nearness = Math.max(0, 1 - GroundMath.distance(from, to) / range);
        return from.plus(0, Math.max(0, to.y() - from.y()) * nearness, 0);
    }

    public Optional<Tile> obstacle(Vec3 from, Vec3 to) {
        if (clear(from, to)) {
            return Optional.empty();
        }
        int steps = 1 + (int) (GroundMath.distance(from, to) * 20);
        // The tile that stands highest above the line.
        return IntStream.range(1, steps)
                .mapToObj(step -> GroundMath.lerp(from, to, (float) step / steps))
                .max(Comparator.comparingDouble(at -> (Tile.at(at).equals(Tile.at(from))
                                        || Tile.at(at).equals(Tile.at(to))
                                ? terrain.top(Tile.at(at).x(), Tile.at(at).y())
                                : top(Tile.at(at)))
                        - at.y()))
                .map(Tile::at);
    }

    /** Tests two lines very slightly apart, so that a single corner blocks nothing but two touching corners do. */
    @Override
    public boolean clear(float fromX, float fromY, float fromZ, float toX, float toY, float toZ) {
        float dx = toX - fromX;
        float dz = toZ - fromZ;
        float length = Math.abs(dx) + Math.abs(dz);
        if (length == 0) {
            return true;
        }
        float asideX = -dz / length * SIDE_OFFSET;
        float asideZ = dx / length * SIDE_OFFSET;
        return lineClear(fromX, fromY + EYE_HEIGHT, fromZ, dx, toY - fromY, dz, asideX, asideZ)
                || lineClear(fromX, fromY + EYE_HEIGHT, fromZ, dx, toY - fromY, dz, -asideX, -asideZ);
    }

    private boolean lineClear(float x, float y, float z, float dx, float dy, float dz, float asideX, float asideZ) {
        int startX = Math.round(x);
        int startZ = Math.round(z);
        int endX = Math.round(x + dx);
        int endZ = Math.round(z + dz);
        for (int row = Math.min(startZ, endZ); row <= Math.max(startZ, endZ); row++) {
            for (int column = Math.min(startX, endX); column <= Math.max(startX, endX); column++) {
                // An opaque thing does not hide itself.
                boolean atAnEnd = (column == startX && row == startZ) || (column == endX && row == endZ);
                float top = atAnEnd ? terrain.top(column, row) : top(column, row);
                if (top <= Math.min(y, y + dy)) {
                    continue;
                }
                float offsetX = column - x - asideX;
                float offsetZ = row - z - asideZ;
                float enter = Math.max(0, Math.max(crossing(offsetX, dx, -1), crossing(offsetZ, dz, -1)));
                float leave = Math.min(1, Math.min(crossing(offsetX, dx, 1), crossing(offsetZ, dz, 1)));
                if (enter < leave && y + Math.min(dy * enter, dy * leave) < top) {
                    return false;
                }
            }
        }
        return true;
    }

    /** How far along the line it enters (side -1) or leaves (side 1) the strip of a tile at {@code offset}. */
    private static float crossing(float offset, float delta, int side) {
        if (delta == 0) {
            return (Math.abs(offset) <= 0.5f ? side : -side) * Float.POSITIVE_INFINITY;
        }
        return (offset + 0.5f * side * Math.signum(delta)) / delta;
    }

    private float top(int x, int y) {
        return terrain.contains(x, y) ? tops[y * terrain.width() + x] : Float.NEGATIVE_INFINITY;
    }
}
