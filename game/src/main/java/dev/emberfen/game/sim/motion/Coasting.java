package dev.emberfen.game.sim.motion;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.grid.Clearance;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SlideCause;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.stream.Stream;

/**
 * Keeps a sliding or rolling physics body on a grid line and stops it at a tile's centre, so that where it ends is
 * predictable. Its speed along the line is left to Bullet.
 */
public record Coasting(World world, Footing footing, Clearance clearance, SlideSystem slides) {
    private static final float START_SPEED = 0.7f;
    private static final float STOP_SPEED = 0.6f;
    private static final float CENTRING_RATE = 6;
    /** Bullet has no rolling resistance to speak of. */
    private static final float ROLLING_DRAG = 1.1f;

    private static final float SETTLING_SPEED = 1.2f;

    /** Call before each step of Bullet, for each body that is awake. */
    public void guide(Thing thing, Motion.Loose loose) {
        boolean rolls = thing.type().hasShape(Body.BodyShape.BALL);
        if (!rolls && !thing.is(Body::pushable)) {
            return;
        }
        Vec3 horizontal = GroundMath.atHeight(loose.velocity(), 0);
        Direction direction = Direction.nearest(horizontal.x(), horizontal.z());
        boolean grounded =
                clearance.isResting(thing) && !(rolls && footing.hasShape(thing.tile(), Body.BodyShape.STAIRS));
        boolean free = rolls || clearance.isSlippery(thing);
        if (!loose.coasting() && !(grounded && free && horizontal.length() > START_SPEED)) {
            return;
        }
        Tile next = thing.tile().next(direction);
        boolean leaving =
                GroundMath.between(thing.tile().centre(0), thing.position()).dot(direction.vector()) >= 0
                        && horizontal.length() > STOP_SPEED;
        if (!rolls
                && grounded
                && free
                && leaving
                && clearance.hasRoom(thing, next)
                && !clearance.glidesOnto(thing, next)) {
            // Under Bullet its front edge would snag on rough ground, or tip over an edge, at an unpredictable point.
            slides.start(
                    thing,
                    next,
                    ticksTo(thing, next, Math.max(SETTLING_SPEED, horizontal.length())),
                    new SlideCause.Pushed(direction));
        } else if (grounded && (!free || horizontal.length() < STOP_SPEED)) {
            settle(thing, direction, horizontal.length());
        } else if (grounded) {
            steer(thing, loose, direction, rolls);
        }
    }

    private void steer(Thing thing, Motion.Loose loose, Direction direction, boolean rolls) {
        Vec3 along = direction.vector();
        Vec3 toMiddle = GroundMath.between(thing.position(), thing.tile().centre(0));
        Vec3 aside = toMiddle.minus(along.times(toMiddle.dot(along)));
        float speed = loose.velocity().dot(along) - (rolls ? ROLLING_DRAG * Ticks.SECONDS : 0);
        Vec3 velocity = along.times(speed)
                .plus(aside.times(CENTRING_RATE))
                .plus(0, Math.min(0, loose.velocity().y()), 0);
        Vec3 spin = rolls ? rolling(velocity, thing.radius()) : Vec3.ZERO;
        world.put(thing.moved(thing.position(), new Motion.Loose(loose.rotation(), velocity, spin, 0, false, true)));
    }

    /** The spin at which a ball does not skid. */
    public static Vec3 rolling(Vec3 velocity, float radius) {
        return new Vec3(velocity.z(), 0, -velocity.x()).times(1 / radius);
    }

    private void settle(Thing thing, Direction direction, float speed) {
        Tile own = thing.tile();
        Vec3 toMiddle = GroundMath.between(thing.position(), own.centre(0));
        Tile behind = own.next(
                toMiddle.length() > 0 ? Direction.nearest(-toMiddle.x(), -toMiddle.z()) : direction.opposite());
        Tile tile = Stream.of(own, behind)
                .filter(each -> clearance.hasRoom(thing, each))
                .findFirst()
                .orElse(null);
        if (tile == null) {
            world.put(thing.moved(thing.position(), Motion.Loose.released(thing.rotation())));
        } else {
            slides.start(thing, tile, ticksTo(thing, tile, Math.max(SETTLING_SPEED, speed)), new SlideCause.Placed());
        }
    }

    private static int ticksTo(Thing thing, Tile tile, float speed) {
        return Math.max(1, Ticks.of(GroundMath.distance(thing.position(), tile.centre(0)) / speed));
    }
}
