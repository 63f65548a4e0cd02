package dev.emberfen.game.sim.motion;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.grid.Clearance;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Rotation;
import dev.emberfen.game.sim.state.SlideCause;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import java.util.function.Predicate;

/** Slides things to an exact position without physics, and releases them there. */
public final class SlideSystem {
    /** What rises this fast, well clear of a box, has been thrown. Nearer, it has only been jolted. */
    private static final float FLIGHT_SPEED = 0.5f;

    private static final int WEDGE_TICKS = 10;

    private final World world;
    private final Clearance clearance;
    private boolean skipsSettling;

    public SlideSystem(World world, Clearance clearance) {
        this.world = world;
        this.clearance = clearance;
    }

    /** From now on a box that arrives on bare, level ground is asleep at once. Bullet would move it by a hair at most. */
    public void skipSettling() {
        skipsSettling = true;
    }

    /** Sends a thing to the middle of a tile, with whatever is stacked on it. Returns where it will end. */
    public Vec3 start(Thing thing, Tile tile, int ticks, SlideCause cause) {
        Vec3 to = clearance.slideEnd(thing, tile);
        List<Thing> stack = world.things.on(thing.tile());
        if (thing.type().body() != null) {
            world.wakeAbove(thing);
        }
        for (Thing each : stack) {
            boolean rides = thing.type().hasShape(Body.BodyShape.BOX)
                    && each.motion() instanceof Motion.Loose loose
                    && (loose.velocity().y() < FLIGHT_SPEED || each.position().y() < thing.top() + Footing.STEP_UP)
                    && each.position().y() > thing.top() - 0.1f;
            if (each.id() == thing.id() || rides) {
                Vec3 end = to.plus(0, each.position().y() - thing.position().y(), 0);
                Rotation rotation = each.rotation();
                world.put(each.moved(
                        each.position(),
                        new Motion.Sliding(
                                rotation,
                                end,
                                each.type().hasShape(Body.BodyShape.BOX) && !each.is(Body::carriable)
                                        ? rotation.snappedToGrid()
                                        : rotation,
                                ticks,
                                cause)));
            }
        }
        return to;
    }

    public void step(Thing thing, Motion.Sliding slide) {
        if (slide.ticksLeft() > 1) {
            float fraction = 1f / slide.ticksLeft();
            world.put(thing.moved(
                    GroundMath.lerp(thing.position(), slide.to(), fraction),
                    new Motion.Sliding(
                            slide.rotation().toward(slide.endRotation(), fraction),
                            slide.to(),
                            slide.endRotation(),
                            slide.ticksLeft() - 1,
                            slide.cause())));
        } else {
            Thing arrived = thing.moved(slide.to(), slide);
            Motion motion = motionOnArrival(arrived, slide);
            if (skipsSettling
                    && motion instanceof Motion.Loose loose
                    && !loose.coasting()
                    && liesOnBareGround(arrived)) {
                motion = new Motion.Loose(loose.rotation(), Vec3.ZERO, Vec3.ZERO, 0, true, false);
            }
            world.put(arrived.moved(slide.to(), motion));
        }
    }

    private boolean liesOnBareGround(Thing box) {
        Tile tile = box.tile();
        for (Thing other : world.things.on(tile)) {
            if (other.id() != box.id()
                    && other.type().body() != null
                    && !other.type().walks()
                    && other.height() > 0.045f) {
                return false;
            }
        }
        return box.is(Body::pushable)
                && box.type().hasShape(Body.BodyShape.BOX)
                && !world.terrain.ground(tile).isWater()
                && Math.abs(box.position().y() - world.terrain.top(tile.x(), tile.y())) < 0.01f;
    }

    private Motion motionOnArrival(Thing thing, Motion.Sliding slide) {
        Rotation rotation = slide.endRotation();
        if (thing.type().walks()) {
            return new Motion.Walking(Vec3.ZERO);
        }
        if (!thing.is(Body::isLoose)) {
            return new Motion.Fixed();
        }
        return switch (slide.cause().kind()) {
            case WEDGED -> new Motion.Fixed();
            case PLACED -> Motion.Loose.released(rotation);
            case BLOWN -> fillsCrack(thing) ? wedging(thing, rotation) : Motion.Loose.released(rotation);
            case PUSHED ->
                fillsCrack(thing)
                        ? wedging(thing, rotation)
                        : afterPush(thing, rotation, (SlideCause.Pushed) slide.cause());
        };
    }

    /** The slide that sinks a box until its top is flush with the ground. */
    private static Motion wedging(Thing thing, Rotation rotation) {
        Vec3 flush = thing.position().plus(0, -thing.height(), 0);
        return new Motion.Sliding(rotation, flush, rotation, WEDGE_TICKS, new SlideCause.Wedged());
    }

    /** A slippery thing coasts on at the speed of the push. */
    private Motion afterPush(Thing thing, Rotation rotation, SlideCause.Pushed push) {
        if (clearance.isSupported(thing) && clearance.isSlippery(thing)) {
            Vec3 velocity = push.direction().vector().times((float) Ticks.PER_SECOND / HeroActivity.PUSH.ticks());
            return new Motion.Loose(rotation, velocity, Vec3.ZERO, 0, false, true);
        }
        return Motion.Loose.released(rotation);
    }

    /** A box jams in a gap that is one tile wide, where otherwise it would fall out of the world. */
    private boolean fillsCrack(Thing thing) {
        Tile tile = thing.tile();
        Predicate<Direction> isBank = way -> {
            Tile next = tile.next(way);
            return world.terrain.top(next.x(), next.y()) >= thing.position().y() - Footing.STEP_UP;
        };
        return thing.is(Body::pushable)
                && thing.type().hasShape(Body.BodyShape.BOX)
                && world.terrain.ground(tile) == Ground.NOTHING
                && !clearance.isSupported(thing)
                && world.things.on(tile).stream()
                        .noneMatch(other -> other.type().body() != null
                                && other.position().y() < thing.position().y() - 0.1f)
                && Direction.ALL.stream().anyMatch(way -> isBank.test(way) && isBank.test(way.opposite()));
    }
}
