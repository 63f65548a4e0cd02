package dev.emberfen.game.sim.grid;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.ArrayList;
import java.util.List;

/** Floor heights and obstacles for things that walk. */
public record Footing(World world) {
    /** The highest edge that is climbed without stairs. */
    public static final float STEP_UP = 0.36f;

    private static final float MAX_OFF_CENTRE = 0.3f;
    private static final float MAX_PLATFORM_SPEED = 2;
    private static final float FLAT_HEIGHT = 0.05f;

    /** The height of a tile's ground, stairs included, at the spot on it nearest to a point. */
    public float ground(Tile tile, Vec3 near) {
        float top = world.terrain.top(tile.x(), tile.y());
        for (Thing thing : world.things.on(tile.x(), tile.y())) {
            if (thing.type().hasShape(Body.BodyShape.STAIRS)) {
                float along = GroundMath.between(thing.position(), near).dot(GroundMath.heading(thing.facing()));
                top = Math.max(top, thing.position().y() + thing.height() * Math.max(0, Math.min(1, along + 0.5f)));
            }
        }
        return top;
    }

    /**
     * The height at which a walker who is now at {@code from} would stand on a tile: on its ground, on a deck or
     * ice, or on a box that fills it. Minus infinity if there is nothing to stand on.
     */
    public float floor(Tile tile, Vec3 from, Thing walker) {
        Ground kind = world.terrain.ground(tile);
        float floor = kind.isGap() ? Float.NEGATIVE_INFINITY : ground(tile, from);
        if (kind == Ground.DEEP_WATER && walker.type().swims()) {
            floor = world.terrain.standingHeight(tile.x(), tile.y());
        }
        for (Thing thing : world.things.on(tile.x(), tile.y())) {
            if (thing.id() != walker.id()
                    && thing.top() <= from.y() + STEP_UP
                    && (isPlatform(thing) || world.isFloor(thing))) {
                floor = Math.max(floor, thing.top());
            }
        }
        return floor;
    }

    /** Whether what is at a height on a tile has ice underfoot. */
    public boolean isIcy(Tile tile, float height) {
        if (world.terrain.ground(tile) == Ground.ICE) {
            return height < world.terrain.top(tile.x(), tile.y()) + 0.05f;
        }
        for (Thing thing : world.things.on(tile)) {
            if (Math.abs(thing.top() - height) < 0.05f && world.isFloor(thing)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether a thing can be stood on. A box that is moving or has nothing beneath it cannot, nor can a moving gate.
     */
    public boolean isPlatform(Thing thing) {
        if (!thing.type().hasShape(Body.BodyShape.BOX)) {
            return thing.type().hasShape(Body.BodyShape.DECK);
        }
        boolean settled = switch (thing.motion().kind()) {
            case LOOSE -> {
                Motion.Loose loose = (Motion.Loose) thing.motion();
                yield loose.velocity().length() < MAX_PLATFORM_SPEED
                        && !loose.coasting()
                        && (loose.asleep() || world.terrain.ground(thing.tile()) != Ground.NOTHING);
            }
            case FIXED -> thing.sunkFraction() == 0;
            case FALLING, WALKING, SLIDING, FLYING, CARRIED -> false;
        };
        return thing.radius() >= MAX_OFF_CENTRE
                && settled
                && GroundMath.distance(thing.position(), thing.tile().centre(0)) <= MAX_OFF_CENTRE;
    }

    /** Whether a walker at {@code from} cannot step onto a tile: it is too high, a wall, a gap, or occupied. */
    public boolean isBlocked(Tile tile, Vec3 from, Thing walker) {
        float floor = floor(tile, from, walker);
        return floor == Float.NEGATIVE_INFINITY
                || floor > from.y() + STEP_UP
                || world.terrain.ground(tile) == Ground.WALL
                || isOccupiedBelow(tile, from, floor);
    }

    /**
     * Whether something that the hero cannot shift stands on a lower tile. A drop there would carry a walker over it,
     * or end wedged between it and the ledge.
     */
    private boolean isOccupiedBelow(Tile tile, Vec3 from, float floor) {
        for (Thing thing : world.things.on(tile)) {
            if (thing.position().y() < from.y() - STEP_UP
                    && thing.height() > FLAT_HEIGHT
                    && thing.top() >= floor
                    && thing.is(body -> isSolid(body) && !body.pushable() && !body.carriable())
                    && !thing.type().walks()) {
                return true;
            }
        }
        return false;
    }

    private static boolean isSolid(Body body) {
        return !body.passable() && body.shape() != Body.BodyShape.STAIRS;
    }

    /** The bodies near a point that a walker there could bump into. */
    public List<Obstacle> bodiesNear(Vec3 at, Thing walker) {
        return bodiesWithin(Float.POSITIVE_INFINITY, at, walker);
    }

    /**
     * The part of {@link #bodiesNear} that matters within a distance of the point, gap blockers included. It may hold
     * more.
     */
    public List<Obstacle> bodiesWithin(float distance, Vec3 at, Thing walker) {
        List<Obstacle> found = new ArrayList<>(0);
        int ownX = Math.round(at.x());
        int ownY = Math.round(at.z());
        for (int y = ownY - 1; y <= ownY + 1; y++) {
            for (int x = ownX - 1; x <= ownX + 1; x++) {
                List<Thing> things = world.things.on(x, y);
                for (int index = 0; index < things.size(); index++) {
                    Thing thing = things.get(index);
                    if (thing.type().body() != null
                            && Math.abs(thing.position().x() - at.x()) <= distance + 0.5f
                            && Math.abs(thing.position().z() - at.z()) <= distance + 0.5f
                            && blocksWalker(thing, at, walker)) {
                        found.addAll(outline(thing));
                    }
                }
            }
        }
        return found;
    }

    /** A low thing blocks a walker even if it could be stepped on, unless it is a platform or well below the feet. */
    private boolean blocksWalker(Thing thing, Vec3 at, Thing walker) {
        return thing.id() != walker.id()
                && thing.is(Footing::isSolid)
                && !(thing.motion() instanceof Motion.Carried)
                && thing.top() - thing.bottom() > FLAT_HEIGHT
                && thing.top() > at.y() + (isPlatform(thing) ? STEP_UP : FLAT_HEIGHT)
                && thing.bottom() < at.y() + walker.height() - 0.2f;
    }

    /** The tiles near a point that a walker there cannot step onto, other than the one underfoot. */
    public List<Obstacle> tilesNear(Vec3 at, Thing walker) {
        return tilesWithin(Float.POSITIVE_INFINITY, at, walker);
    }

    public List<Obstacle> tilesWithin(float distance, Vec3 at, Thing walker) {
        List<Obstacle> found = new ArrayList<>(0);
        Tile own = Tile.at(at);
        for (int y = own.y() - 1; y <= own.y() + 1; y++) {
            for (int x = own.x() - 1; x <= own.x() + 1; x++) {
                if ((x != own.x() || y != own.y())
                        && Math.abs(x - at.x()) <= distance + 0.5f
                        && Math.abs(y - at.z()) <= distance + 0.5f
                        && isBlocked(new Tile(x, y), at, walker)) {
                    found.add(new Obstacle((float) x, (float) y, 0.5f, 0.5f, 0, Thing.NONE));
                }
            }
        }
        return found;
    }

    /** A thing's body as seen from above. */
    public List<Obstacle> outline(Thing thing) {
        float x = thing.position().x();
        float z = thing.position().z();
        float half = thing.radius();
        if (thing.type().hasShape(Body.BodyShape.ROUND) || thing.type().hasShape(Body.BodyShape.BALL)) {
            return List.of(new Obstacle(x, z, 0, 0, half, thing.id()));
        }
        if (!thing.type().hasShape(Body.BodyShape.FENCE)) {
            return List.of(new Obstacle(x, z, half, half, 0, thing.id()));
        }
        List<Obstacle> outline = new ArrayList<>(4);
        for (Direction direction : rails(thing)) {
            outline.add(new Obstacle(
                    x + direction.dx() / 4f,
                    z + direction.dy() / 4f,
                    direction.dx() == 0 ? half : 0.25f,
                    direction.dy() == 0 ? half : 0.25f,
                    0,
                    thing.id()));
        }
        return outline;
    }

    /**
     * The directions in which a fence has rails from its post: toward other fences, walls and cliffs. The last post of
     * a line continues straight on, so that a fence always closes its whole tile.
     */
    public List<Direction> rails(Thing fence) {
        List<Direction> directions = new ArrayList<>(4);
        for (Direction direction : Direction.ALL) {
            if (joinsFence(fence, direction)) {
                directions.add(direction);
            }
        }
        if (directions.size() > 1) {
            return directions;
        }
        if (directions.size() == 1) {
            Direction back = directions.get(0);
            boolean endsAtWall = isWallOrCliff(fence.tile().next(back.opposite()), fence);
            directions.add(back.opposite());
            for (Direction direction : Direction.ALL) {
                if (direction != back
                        && !endsAtWall
                        && isWallOrCliff(fence.tile().next(direction), fence)) {
                    directions.add(direction);
                }
            }
            return directions;
        }
        Vec3 heading = GroundMath.heading(fence.facing());
        Direction across = Direction.nearest(heading.z(), heading.x());
        return List.of(across, across.opposite());
    }

    public boolean joinsFence(Thing fence, Direction direction) {
        Tile next = fence.tile().next(direction);
        return hasShape(next, Body.BodyShape.FENCE)
                && Math.abs(world.terrain.standingHeight(next.x(), next.y())
                                - fence.position().y())
                        <= STEP_UP;
    }

    public boolean hasShape(Tile tile, Body.BodyShape shape) {
        for (Thing thing : world.things.on(tile)) {
            if (thing.type().hasShape(shape)) {
                return true;
            }
        }
        return false;
    }

    private boolean isWallOrCliff(Tile tile, Thing beside) {
        return world.terrain.top(tile.x(), tile.y()) > beside.position().y() + STEP_UP;
    }
}
