package dev.emberfen.game.sim.state;

import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import org.jspecify.annotations.Nullable;

/**
 * Tells, for each tile, when the ground and bodies near it last changed, and how many walkers are beside it. What is
 * worked out from them, such as a step of a path, can then be kept until it may be wrong.
 */
public final class GridChanges {
    /** A step from a tile meets what is on the tiles beside its end. */
    private static final int RANGE = 2;

    private final int width;
    private final int depth;
    private final int[] versions;
    private final int[] walkers;
    private int version;

    GridChanges(Terrain terrain) {
        width = terrain.width();
        depth = terrain.depth();
        versions = new int[width * depth];
        walkers = new int[width * depth];
    }

    /** A tile's index, or -1 if it is off the map. */
    public int cell(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < depth ? y * width + x : -1;
    }

    /** Changes whenever anything near the tile does that could be stood on or bumped into, but for walkers. */
    public int version(int cell) {
        return versions[cell];
    }

    /** On the tile and the eight round it. */
    public int walkersBeside(int cell) {
        return walkers[cell];
    }

    /** Either is null for a thing that comes or goes. */
    @SuppressWarnings("ReferenceEquality") // It only saves work: equal values take the longer way.
    void note(@Nullable Thing was, @Nullable Thing now) {
        boolean walked = was != null && was.motion() instanceof Motion.Walking;
        boolean walks = now != null && now.motion() instanceof Motion.Walking;
        if (was == null
                || now == null
                || walked != walks
                || (walks && !was.tile().equals(now.tile()))) {
            if (was != null && walked) {
                countWalker(was.tile(), -1);
            }
            if (now != null && walks) {
                countWalker(now.tile(), 1);
            }
        }
        if (was != null
                && now != null
                && was.position() == now.position()
                && was.motion() == now.motion()
                && was.top() == now.top()) {
            return;
        }
        if (was != null && shapesTheGrid(was)) {
            touch(was);
        }
        if (now != null && shapesTheGrid(now)) {
            touch(now);
        }
    }

    private static boolean shapesTheGrid(Thing thing) {
        Body body = thing.type().body();
        boolean passing = thing.motion() instanceof Motion.Walking
                || (thing.motion() instanceof Motion.Carried
                        && body != null
                        && body.shape().isCompact());
        return (body != null && !passing)
                || thing.type().continuousEffectTypes().contains(Effect.Floor.class);
    }

    /** Notes a change at a thing's place. */
    void touch(Thing thing) {
        // A fence changes the rails of the next one.
        int range = thing.type().hasShape(Body.BodyShape.FENCE) ? RANGE + 1 : RANGE;
        int x = Math.max(0, Math.min(width - 1, Math.round(thing.position().x())));
        int y = Math.max(0, Math.min(depth - 1, Math.round(thing.position().z())));
        version++;
        for (int row = Math.max(0, y - range); row <= Math.min(depth - 1, y + range); row++) {
            for (int column = Math.max(0, x - range); column <= Math.min(width - 1, x + range); column++) {
                versions[row * width + column] = version;
            }
        }
    }

    private void countWalker(Tile tile, int by) {
        for (int row = Math.max(0, tile.y() - 1); row <= Math.min(depth - 1, tile.y() + 1); row++) {
            for (int column = Math.max(0, tile.x() - 1); column <= Math.min(width - 1, tile.x() + 1); column++) {
                walkers[row * width + column] += by;
            }
        }
    }
}
