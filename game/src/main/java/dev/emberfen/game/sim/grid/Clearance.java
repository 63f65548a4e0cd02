package dev.emberfen.game.sim.grid;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.Optional;

/**
 * Answers questions about a pushed or blown thing: whether it fits on a tile, where it ends up, and what it rests on.
 */
public record Clearance(World world, Footing footing) {
    /** Below this friction, a thing slides on when it is let go. */
    private static final float SLIPPERY_FRICTION = 0.1f;

    /** Whether nothing solid is there or on its way there. A thing may go over a ledge or into water. */
    public boolean hasRoom(Thing thing, Tile to) {
        if (footing.ground(to, to.centre(0)) > thing.position().y() + Footing.STEP_UP) {
            return false;
        }
        Vec3 end = slideEnd(thing, to);
        for (Thing each : world.things.around(end, 1)) {
            Thing other = each.motion() instanceof Motion.Sliding slide ? each.moved(slide.to(), slide) : each;
            boolean inTheWay = other.id() != thing.id()
                    && other.is(body -> !body.passable() && body.shape() != Body.BodyShape.STAIRS)
                    && !(other.motion() instanceof Motion.Carried)
                    && other.top() > end.y() + 0.1f
                    && other.bottom() < end.y() + Math.max(0.2f, thing.height()) - 0.1f;
            if (inTheWay && footing.outline(other).stream().anyMatch(part -> part.touches(end, thing.radius()))) {
                return false;
            }
        }
        return true;
    }

    /** Gas passes through bodies, but not through other gas. */
    public boolean hasRoomToDrift(Thing thing, Tile to) {
        return driftSpot(to, thing.position().y()).isPresent()
                && world.things.around(to.centre(0), 1).stream()
                        .noneMatch(other -> other.type().has(Behaviour.Drifter.class)
                                && other.destination().equals(to));
    }

    /**
     * Where a bodiless thing, such as gas, would settle on a tile when it comes from a height. It sinks but never
     * climbs.
     */
    public Optional<Vec3> driftSpot(Tile tile, float height) {
        float surface = world.terrain.ground(tile) == Ground.NOTHING
                ? Float.NEGATIVE_INFINITY
                : world.terrain.surface(tile.x(), tile.y());
        for (Thing thing : world.things.on(tile)) {
            if (thing.type().hasShape(Body.BodyShape.DECK) && thing.bottom() <= height + Footing.STEP_UP) {
                surface = Math.max(surface, thing.top());
            }
        }
        boolean open = Float.isFinite(surface) && surface <= height + Footing.STEP_UP && !world.sight.isWall(tile);
        return open ? Optional.of(tile.centre(surface)) : Optional.empty();
    }

    /**
     * Where a slide to a tile ends. The thing follows small steps up or down, as out of a ford or onto a filled gap,
     * but keeps its height over a drop.
     */
    public Vec3 slideEnd(Thing thing, Tile to) {
        float height = thing.position().y();
        if (thing.type().body() == null) {
            return driftSpot(to, height).orElse(to.centre(height));
        }
        float floor = floorUnder(thing, to);
        boolean follows = Math.abs(floor - height) <= Footing.STEP_UP && (floor > height || !isWet(to, floor));
        return to.centre(follows ? floor : height);
    }

    private boolean isWet(Tile tile, float height) {
        return height < world.terrain.waterSurface(tile.x(), tile.y());
    }

    /** Whether it has a floor within a step beneath it, or is afloat. */
    public boolean isSupported(Thing thing) {
        boolean flying = thing.motion() instanceof Motion.Loose loose
                && Math.abs(loose.velocity().y()) > 2;
        return !flying
                && (floorUnder(thing, thing.tile()) >= thing.position().y() - Footing.STEP_UP
                        || isWet(thing.tile(), thing.position().y()));
    }

    /** Whether it lies flat on a floor. */
    public boolean isResting(Thing thing) {
        return Math.abs(floorUnder(thing, thing.tile()) - thing.position().y()) < 0.05f;
    }

    public boolean hasLostFriction(Thing thing) {
        return world.friction(thing) < SLIPPERY_FRICTION;
    }

    public boolean isSlippery(Thing thing) {
        return hasLostFriction(thing)
                || (footing.isIcy(thing.tile(), thing.position().y()) && isResting(thing));
    }

    /** Whether it would keep sliding across a tile: the tile is at the same height and just as slippery. */
    public boolean glidesOnto(Thing thing, Tile tile) {
        float height = thing.position().y();
        return Math.abs(floorUnder(thing, tile) - height) < 0.03f
                && (hasLostFriction(thing) || footing.isIcy(tile, height));
    }

    private float floorUnder(Thing thing, Tile tile) {
        // For a thing that sinks, the bed of deep water is an ordinary floor.
        float bed = world.terrain.top(tile.x(), tile.y());
        return Math.max(bed, footing.floor(tile, thing.position(), thing));
    }
}
