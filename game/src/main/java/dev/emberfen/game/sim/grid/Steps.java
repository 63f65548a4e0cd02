package dev.emberfen.game.sim.grid;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells where a walker's step from the middle of one tile to the next ends, by the same rules as walking. */
final class Steps {
    static final float BLOCKED = StepCache.BLOCKED;

    private static final int FENCE_SAMPLES = 12;

    private final World world;
    private final Footing footing;
    private final Thing walker;
    private final @Nullable StepCache cache;

    /** {@code cache} must be that of the walker's type, or null for a walker that is not on its feet. */
    Steps(World world, Footing footing, Thing walker, @Nullable StepCache cache) {
        this.world = world;
        this.footing = footing;
        this.walker = walker;
        this.cache = cache;
    }

    /** Tells whether the middle of a tile, at a height, is to be kept out of. */
    interface Avoided {
        Avoided NOTHING = (x, y, height) -> false;

        boolean at(int x, int y, float height);
    }

    /**
     * The height at which a step to a neighbouring tile ends, or {@link #BLOCKED}. A diagonal needs both L-shaped routes
     * to be open and level, and not to be avoided.
     */
    float end(int x, int y, float height, int dx, int dy, boolean first, Avoided avoided) {
        if (first && isFencedOff(new Tile(x + dx, y + dy))) {
            return BLOCKED;
        } else if (dx == 0 || dy == 0) {
            return straight(x, y, height, dx, dy, first);
        }
        float end = BLOCKED;
        for (int route = 0; route < 2; route++) {
            int viaX = route == 0 ? dx : 0;
            int viaY = route == 0 ? 0 : dy;
            float via = straight(x, y, height, viaX, viaY, first);
            end = via == BLOCKED ? BLOCKED : straight(x + viaX, y + viaY, via, dx - viaX, dy - viaY, false);
            if (end == BLOCKED
                    || Math.abs(via - height) + Math.abs(end - height) > 0.05f
                    || avoided.at(x + viaX, y + viaY, via)) {
                return BLOCKED;
            }
        }
        return end;
    }

    /** A walker who leans on a fence is on the fence's tile, whose middle would seem to lead to either side. */
    private boolean isFencedOff(Tile to) {
        Vec3 from = walker.position();
        for (Thing fence : world.things.on(walker.tile())) {
            if (fence.type().hasShape(Body.BodyShape.FENCE) && fence.top() > from.y() + Footing.STEP_UP) {
                for (int sample = 1; sample <= FENCE_SAMPLES; sample++) {
                    Vec3 at = GroundMath.lerp(from, to.centre(from.y()), (float) sample / FENCE_SAMPLES);
                    if (footing.outline(fence).stream().anyMatch(rail -> rail.touches(at, 0.05f))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private float straight(int x, int y, float height, int dx, int dy, boolean first) {
        int cell = world.things.changes().cell(x, y);
        if (cache == null || cell < 0 || (dx == 0 && dy == 0)) {
            return trace(new Tile(x, y).centre(height), new Tile(x + dx, y + dy), first);
        }
        int index = cache.indexOf(cell, height, dx, dy, first);
        if (Float.isNaN(cache.get(index))) {
            cache.set(index, trace(new Tile(x, y).centre(height), new Tile(x + dx, y + dy), first));
        }
        return cache.get(index);
    }

    /** The first step ignores what is on the walker's own tile, as the walker is already clear of that. */
    private float trace(Vec3 from, Tile to, boolean first) {
        Vec3 at = from;
        // A walker meets the next tile's edge one radius early, and leaves stairs from their very top.
        float[] fractions = {0.5f - walker.radius(), 0.49f, 0.51f, 0.75f, 1};
        for (int sample = 0; sample < fractions.length; sample++) {
            Vec3 next = GroundMath.atHeight(GroundMath.lerp(from, to.centre(0), fractions[sample]), at.y());
            float floor = footing.floor(Tile.at(next), next, walker);
            at = Float.isFinite(floor) ? GroundMath.atHeight(next, floor) : next;
            if (sample == 0 && footing.isBlocked(to, at, walker)) {
                return BLOCKED;
            }
            if ((sample > 0 || !first) && isObstructed(from, at, first && sample < 3)) {
                return BLOCKED;
            }
        }
        return at.y();
    }

    private boolean isObstructed(Vec3 from, Vec3 at, boolean leaving) {
        List<Obstacle> obstacles = footing.bodiesWithin(walker.radius(), at, walker);
        for (int index = 0; index < obstacles.size(); index++) {
            Thing thing = world.things.get(obstacles.get(index).thing());
            // A box that was just underfoot is beside the walker who steps down from it, but not in the way.
            boolean steppedOff =
                    thing.tile().equals(Tile.at(from)) && thing.top() <= from.y() && footing.isPlatform(thing);
            boolean ignored = steppedOff
                    || thing.motion() instanceof Motion.Walking
                    || (leaving
                            && thing.tile().equals(Tile.at(from))
                            && !thing.type().hasShape(Body.BodyShape.FENCE));
            if (!ignored && obstacles.get(index).touches(at, walker.radius() - 0.05f)) {
                return true;
            }
        }
        return false;
    }
}
