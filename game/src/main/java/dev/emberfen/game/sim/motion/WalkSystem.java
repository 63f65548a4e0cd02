package dev.emberfen.game.sim.motion;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.grid.GapBlockers;
import dev.emberfen.game.sim.grid.Obstacle;
import dev.emberfen.game.sim.state.GridChanges;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves the hero and creatures: a circle that slides along what it meets, climbs low edges and falls off ledges. */
public final class WalkSystem {

    private static final float ACCELERATION = 34;
    private static final float ACCELERATION_ON_ICE = 7;
    private static final float WADING_SPEED_FACTOR = 0.8f;
    private static final float TURN_PER_TICK = 0.26f;
    private static final float SLOW_TURN_PER_TICK = 0.075f;
    private static final float DEPENETRATION_PER_TICK = 0.035f;
    private static final float STEP_DOWN = 0.12f;
    private static final float CLIMB_PER_TICK = 0.07f;
    private static final float DROWNING_DEPTH = 0.5f;
    private static final float HARD_LANDING_SPEED = 3.5f;

    /** A walker that was found to be at rest, and the version of the grid round it then. */
    private record Rest(Vec3 at, int version) {}

    private final World world;
    private final Footing footing;
    private @Nullable Rest[] rests = new Rest[0];

    public WalkSystem(World world, Footing footing) {
        this.world = world;
        this.footing = footing;
    }

    /** Accelerates for one tick toward a desired velocity, turning to face it. */
    public void walk(Thing thing, Vec3 desired) {
        float facing = desired.length() > 0
                ? GroundMath.turnToward(thing.facing(), GroundMath.angle(desired), TURN_PER_TICK)
                : thing.facing();
        accelerate(thing.turned(facing), desired);
    }

    /** As {@link #walk}, for a creature that turns slowly and speeds up only as it faces the right way. */
    public void steer(Thing thing, Vec3 desired) {
        Thing turned = turnedToward(thing, GroundMath.angle(desired));
        accelerate(turned, desired.times(Math.max(0, desired.unit().dot(GroundMath.heading(turned.facing())))));
    }

    /** Stands, turning slowly toward an angle. */
    public void face(Thing thing, float angle) {
        accelerate(turnedToward(thing, angle), Vec3.ZERO);
    }

    private static Thing turnedToward(Thing thing, float angle) {
        return thing.turned(GroundMath.turnToward(thing.facing(), angle, SLOW_TURN_PER_TICK));
    }

    private void accelerate(Thing thing, Vec3 desired) {
        if (isZero(desired) && isAtRest(thing)) {
            // A velocity of minus zero is part of the state, so it is kept.
            world.put(
                    desired.equals(velocity(thing))
                            ? thing
                            : thing.moved(thing.position(), new Motion.Walking(GroundMath.atHeight(desired, 0))));
            return;
        }
        Vec3 before = GroundMath.atHeight(velocity(thing), 0);
        Vec3 wanted = desired.times(world.speedFactor(thing) * (isWading(thing) ? WADING_SPEED_FACTOR : 1));
        float maxChange = (footing.isIcy(thing.tile(), thing.position().y()) ? ACCELERATION_ON_ICE : ACCELERATION)
                * Ticks.SECONDS;
        Vec3 change = wanted.minus(before);
        move(thing, change.length() <= maxChange ? wanted : before.plus(GroundMath.clampLength(change, maxChange)));
    }

    private static boolean isZero(Vec3 vector) {
        return vector.x() == 0 && vector.y() == 0 && vector.z() == 0;
    }

    /** Whether standing still was found to leave it where it is, and nothing near it has changed since. */
    private boolean isAtRest(Thing thing) {
        Rest rest = thing.id() < rests.length ? rests[thing.id()] : null;
        if (rest == null
                || !rest.at().equals(thing.position())
                || !(thing.motion() instanceof Motion.Walking walking)
                || !isZero(walking.velocity())) {
            return false;
        }
        int cell = cellIfAlone(thing);
        return cell >= 0 && world.things.changes().version(cell) == rest.version();
    }

    private int cellIfAlone(Thing thing) {
        GridChanges grid = world.things.changes();
        int cell = grid.cell(
                Math.round(thing.position().x()), Math.round(thing.position().z()));
        return cell >= 0 && grid.walkersBeside(cell) == 1 ? cell : -1;
    }

    private void noteRest(Thing thing) {
        int cell = cellIfAlone(thing);
        // A spawned thing's id may be another's after a rewind.
        if (cell >= 0 && thing.id() < world.level.placements().size()) {
            rests = thing.id() < rests.length ? rests : Arrays.copyOf(rests, thing.id() + 1);
            rests[thing.id()] =
                    new Rest(thing.position(), world.things.changes().version(cell));
        }
    }

    /** One tick at exactly this velocity, as far as obstacles allow. */
    public void move(Thing thing, Vec3 velocity) {
        Vec3 from = thing.position();
        // A wader over deep water cannot move. Otherwise, stepping off melting ice just in time would be a safe way to
        // get wet.
        Vec3 displacement = isWading(thing) && isOverNothing(thing) ? Vec3.ZERO : velocity.times(Ticks.SECONDS);
        Vec3 to = collideAndSlide(thing, displacement);
        float floor = footing.floor(Tile.at(to), to, thing);
        float fall = velocity(thing).y();
        float y;
        if (floor >= from.y() - (fall == 0 ? STEP_DOWN : 0)) {
            y = Math.min(floor, from.y() + CLIMB_PER_TICK);
            fall = 0;
        } else {
            fall -= World.GRAVITY * Ticks.SECONDS;
            y = Math.max(Math.max(floor, World.KILL_HEIGHT), from.y() + fall * Ticks.SECONDS);
        }
        boolean landed = fall < 0 && y <= Math.max(floor, World.KILL_HEIGHT);
        Thing moved = thing.moved(
                GroundMath.atHeight(to, y), new Motion.Walking(GroundMath.atHeight(velocity, landed ? 0 : fall)));
        world.put(moved);
        if (!moved.position().equals(from)) {
            // Wakes only what lies on its head, not what it walks past.
            world.wakeAbove(thing.moved(from.plus(0, thing.height() - 0.1f, 0), thing.motion()));
            afterMove(thing, moved, landed ? -fall : 0);
        } else if (isZero(velocity) && isZero(velocity(thing)) && isZero(velocity(moved))) {
            noteRest(moved);
        }
    }

    private void afterMove(Thing before, Thing after, float landingSpeed) {
        if (isWading(after) && !isWading(before)) {
            world.events.add(new SimEvent.Splashed(after));
        } else if (landingSpeed > HARD_LANDING_SPEED && after.position().y() > World.KILL_HEIGHT) {
            world.events.add(new SimEvent.Bumped(after, landingSpeed));
        }
        Tile tile = after.tile();
        if (isOverNothing(after) && after.position().y() < world.terrain.level(tile.x(), tile.y()) - DROWNING_DEPTH) {
            world.remove(after, SimEvent.RemovalCause.FALLEN);
        }
    }

    /** An existing overlap, as after stepping off a ledge, is resolved gradually and not in one jump. */
    private Vec3 collideAndSlide(Thing thing, Vec3 displacement) {
        Vec3 from = thing.position();
        Vec3 wanted = from.plus(displacement);
        // Edges are judged from the floor beneath, so that nothing is climbed in mid-air, round a corner or over a pit.
        float beneath = footing.floor(thing.tile(), from, thing);
        float height = Float.isFinite(beneath) ? Math.min(from.y(), beneath) : from.y();
        Vec3 correction = resolveCollisions(thing, wanted, GroundMath.atHeight(from, height))
                .minus(wanted);
        Vec3 to = wanted.plus(GroundMath.clampLength(correction, displacement.length() + DEPENETRATION_PER_TICK));
        if (Tile.at(to).x() != thing.tile().x()
                && Tile.at(to).y() != thing.tile().y()) {
            // One edge at a time, or an exact diagonal would skip the tiles on both sides.
            to = new Vec3(to.x(), to.y(), from.z());
        }
        boolean intoBarredTile = !Tile.at(to).equals(thing.tile())
                && footing.isBlocked(Tile.at(to), GroundMath.atHeight(to, height), thing);
        return intoBarredTile || GroundMath.distance(from, to) < 1e-5f ? from : to;
    }

    private Vec3 resolveCollisions(Thing thing, Vec3 wanted, Vec3 feet) {
        float sweep = thing.radius() + GroundMath.distance(thing.position(), wanted);
        if (footing.bodiesWithin(sweep, thing.position(), thing).isEmpty()
                && footing.tilesWithin(sweep, feet, thing).isEmpty()) {
            return wanted;
        }
        List<Obstacle> obstacles = footing.bodiesNear(thing.position(), thing);
        obstacles.addAll(footing.tilesNear(feet, thing));
        obstacles.addAll(new GapBlockers(world).between(obstacles));
        Vec3 to = wanted;
        float radius = thing.radius();
        for (int pass = 0; pass < 3; pass++) {
            Vec3 before = to;
            for (int index = 0; index < obstacles.size(); index++) {
                to = to.plus(obstacles.get(index).pushOut(to, radius));
            }
            if (to.equals(before)) {
                break;
            }
        }
        return to;
    }

    private boolean isOverNothing(Thing thing) {
        return world.terrain.ground(thing.tile()).isGap()
                && footing.floor(thing.tile(), thing.position(), thing) == Float.NEGATIVE_INFINITY;
    }

    public boolean isWading(Thing thing) {
        Tile tile = thing.tile();
        return thing.position().y() < world.terrain.waterSurface(tile.x(), tile.y());
    }

    private static Vec3 velocity(Thing thing) {
        return thing.motion() instanceof Motion.Walking walking ? walking.velocity() : Vec3.ZERO;
    }
}
