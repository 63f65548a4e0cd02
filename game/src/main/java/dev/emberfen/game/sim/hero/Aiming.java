package dev.emberfen.game.sim.hero;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.LineOfSight;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;

/** Works out where a skill would land. The hero, the bot and the aiming preview all use it. */
public final class Aiming {
    private static final float RAY_STEP = 0.1f;
    private static final float LOCK_ON_ANGLE = 0.4f;
    private static final float INSIDE = 0.11f;
    private static final float HALF_DIAGONAL = 0.71f;
    /** Projectiles fly over anything lower than this. */
    private static final float FLIGHT_HEIGHT = 0.58f;

    /** A missile starts this far ahead, so that the hero does not feel what it picks up. */
    private static final float CLEAR_OF_HERO = 0.4f;

    private final World world;
    private final Reach reach;

    public Aiming(World world, Reach reach) {
        this.world = world;
        this.reach = reach;
    }

    /** Whether a skill gets from one point to another. */
    public boolean reaches(Skill skill, Vec3 from, Vec3 point) {
        float distance =
                skill.delivery() instanceof Skill.Cone ? point.minus(from).length() : GroundMath.distance(from, point);
        return distance <= skill.reach()
                && Math.abs(point.y() - from.y()) <= highest(skill)
                && world.sight.clear(origin(skill, from, point), point);
    }

    /** How far above or below the hero a skill can land. */
    static float highest(Skill skill) {
        return Math.max(1, skill.reach() * 0.6f);
    }

    /** Where a cast toward a point starts. What must travel is lifted over one ledge, but a cliff is cover from it. */
    private Vec3 origin(Skill skill, Vec3 from, Vec3 point) {
        boolean lifted = skill.delivery() instanceof Skill.Spot || point.y() - from.y() <= Reach.MAX_HEIGHT_DIFFERENCE;
        return lifted && !world.sight.clear(from, point) ? LineOfSight.raised(from, point, skill.reach()) : from;
    }

    /** The way that a cast to a point goes. */
    public static Vec3 way(Thing hero, Vec3 to) {
        return GroundMath.distance(hero.position(), to) > 0.05f
                ? to.minus(hero.position())
                : GroundMath.heading(hero.facing());
    }

    /** The thing that a skill aimed there would go for. */
    public Optional<Thing> target(Skill skill, Vec3 from, Vec3 aim) {
        Predicate<Thing> fits = thing -> reach.isTarget(thing) && reaches(skill, from, thing.position());
        return singledOut(aim)
                .filter(fits)
                .or(() -> reach.nearest(
                        from.plus(GroundMath.clampLength(GroundMath.between(from, aim), skill.reach())), fits));
    }

    /** The aim that means this thing and no other. An aim at its foot means the top of whatever stack it is in. */
    public static Vec3 into(Thing thing) {
        return thing.position().plus(0, INSIDE, 0);
    }

    private Optional<Thing> singledOut(Vec3 aim) {
        return world.things.on(Tile.at(aim)).stream()
                .filter(thing -> thing.type().body() != null && into(thing).equals(aim))
                .findFirst();
    }

    /** The point that a cast goes to: a target, or else as far toward the aim as reach and walls allow. */
    public Vec3 point(Skill skill, Vec3 from, Vec3 aim) {
        Vec3 way = GroundMath.between(from, aim);
        Vec3 ahead = way.length() > 0.05f
                ? way.unit()
                : GroundMath.heading(world.hero().facing());
        if (skill.skims()) {
            return along(from, ahead, skill.reach());
        }
        if (skill.delivery() instanceof Skill.Cone) {
            // It is tilted toward a target on a ledge, but never turned from the aim.
            float slope = target(skill, from, aim)
                    .map(Thing::position)
                    .map(at -> (at.y() - from.y()) / Math.max(1, GroundMath.distance(from, at)))
                    .filter(tilt -> Math.abs(tilt) > 0.4f)
                    .orElse(0f);
            return from.plus(ahead.plus(0, slope, 0).unit().times(skill.reach()));
        }
        // Its edge, and not its middle, is what has to be within reach.
        float furthest = skill.reach()
                - (skill.delivery() instanceof Skill.Spot spot
                        ? spot.hit().shape().reach()
                        : 0);
        return target(skill, from, aim)
                .map(thing -> singledOut(aim).isPresent() ? aim : thing.position())
                .orElseGet(() -> {
                    Vec3 end = along(from, ahead, Math.min(furthest, way.length()));
                    return reaches(skill, from, end) ? end : GroundMath.atHeight(end, from.y());
                });
    }

    /** The point {@code length} along a direction, following the ground down and stopping where it rises. */
    private Vec3 along(Vec3 from, Vec3 way, float length) {
        Vec3 at = from;
        for (float gone = 0; gone < length; gone += RAY_STEP) {
            Vec3 next = GroundMath.atHeight(from.plus(way.times(Math.min(length, gone + RAY_STEP))), at.y());
            if (world.sight.top(Tile.at(next.plus(way.times(RAY_STEP)))) > at.y() + Footing.STEP_UP) {
                break;
            }
            at = GroundMath.atHeight(next, skimHeight(next));
        }
        return at;
    }

    /** The height of a ground-skimming projectile at a point. Over a void it keeps its current height. */
    public float skimHeight(Vec3 point) {
        Tile tile = Tile.at(point);
        float ground = Math.max(world.sight.top(tile), world.terrain.waterSurface(tile.x(), tile.y()));
        for (Thing thing : world.things.on(tile)) {
            if (thing.type().hasShape(Body.BodyShape.DECK) && thing.top() <= point.y() + Footing.STEP_UP) {
                ground = Math.max(ground, thing.top());
            }
        }
        return Float.isFinite(ground) && ground <= point.y() + Footing.STEP_UP ? ground : point.y();
    }

    /** What a missile that bursts would meet at a point: a cloud, or a body that is tall enough. */
    public Optional<Thing> thingHitAt(Vec3 point) {
        return world.things.around(point, 1).stream()
                .filter(thing -> {
                    boolean cloud = thing.type().has(Behaviour.Drifter.class);
                    float height = point.y() + FLIGHT_HEIGHT;
                    boolean solid = thing.id() != world.heroId
                            && !(thing.motion() instanceof Motion.Carried)
                            && thing.is(body ->
                                    body.shape() != Body.BodyShape.FENCE && body.shape() != Body.BodyShape.STAIRS);
                    return (cloud || solid)
                            && height > thing.bottom()
                            && height < (cloud ? thing.position().y() + 1 : thing.top())
                            && GroundMath.distance(point, thing.position()) < (cloud ? 0.5f : thing.radius() + 0.05f);
                })
                .findFirst();
    }

    /** What a missile that bursts would meet before it got to a point, as things stand now. */
    public Optional<Thing> inTheWay(Skill skill, Vec3 from, Vec3 to) {
        Hit burst = skill.delivery() instanceof Skill.Missile missile
                ? missile.flight().burst()
                : null;
        if (burst == null) {
            return Optional.empty();
        }
        Vec3 start = missileStart(skill, from, to);
        float length = to.minus(start).length();
        for (float gone = RAY_STEP; gone < length; gone += RAY_STEP) {
            Optional<Thing> met = thingHitAt(GroundMath.lerp(start, to, gone / length));
            if (met.isPresent()) {
                return met.filter(thing ->
                        thing.position().minus(to).length() > burst.shape().reach());
            }
        }
        return Optional.empty();
    }

    Vec3 missileStart(Skill skill, Vec3 from, Vec3 to) {
        Vec3 start = from.plus(GroundMath.clampLength(GroundMath.between(from, to), CLEAR_OF_HERO));
        boolean bursts = skill.delivery() instanceof Skill.Missile missile
                && missile.flight().burst() != null;
        // From the feet it could clip the ledge that the aim passes over.
        return bursts && !world.sight.clear(start, to)
                ? GroundMath.lerp(
                        origin(skill, from, to), to, GroundMath.distance(from, start) / GroundMath.distance(from, to))
                : start;
    }

    /** Auto-aim for a player with no pointer: the best target ahead, or else straight ahead. */
    public Vec3 lockOn(Skill skill) {
        Thing hero = world.hero();
        Vec3 from = hero.position();
        Vec3 ahead = from.plus(GroundMath.heading(hero.facing()).times(skill.reach()));
        // With a wall in front, straight ahead would be the hero's own feet.
        boolean walled = skill.delivery() instanceof Skill.Spot
                && Tile.at(point(skill, from, ahead)).equals(hero.tile());
        return world.things.around(from, (int) skill.reach() + 1).stream()
                .filter(thing -> reach.isTarget(thing)
                        && GroundMath.distance(from, thing.position()) > 0.5f
                        && (walled || isAhead(thing))
                        && skill.affects(thing.type())
                        // Water is too wide to be meant unless it is dead ahead.
                        && (!thing.model().isEmpty() || isInLine(thing))
                        // The aim would swing after it with no key pressed.
                        && !isPassing(thing)
                        && reaches(skill, from, thing.position()))
                .min(Comparator.comparingDouble(thing -> GroundMath.distance(from, thing.position())
                        + 4 * aside(thing)
                        + (world.isFloor(thing) ? 2 * skill.reach() + 8 : 0)
                        - (thing.type().walks() ? 3 : 0)))
                .map(Thing::position)
                .orElse(ahead);
    }

    /** Whether a thing is near enough to where the hero faces for an aim to go for it. */
    public boolean isAhead(Thing thing) {
        return aside(thing)
                < LOCK_ON_ANGLE + 0.45f / GroundMath.distance(world.hero().position(), thing.position());
    }

    private boolean isInLine(Thing thing) {
        Vec3 way = GroundMath.between(world.hero().position(), thing.position());
        Vec3 heading = GroundMath.heading(world.hero().facing());
        return way.dot(heading) > 0
                && way.minus(heading.times(way.dot(heading))).length() <= HALF_DIAGONAL;
    }

    private float aside(Thing thing) {
        Thing hero = world.hero();
        return Math.abs(GroundMath.turn(
                hero.facing(), GroundMath.angle(GroundMath.between(hero.position(), thing.position()))));
    }

    /** A sliding box can be aimed at. What a machine throws is passing for as long as it moves at all. */
    private boolean isPassing(Thing thing) {
        return (thing.isTumbling() && !thing.is(Body::pushable))
                || (thing.isMovingPassively()
                        && thing.id() >= world.level.placements().size());
    }
}
