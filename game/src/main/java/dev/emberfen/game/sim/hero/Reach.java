package dev.emberfen.game.sim.hero;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.grid.Obstacle;
import dev.emberfen.game.sim.motion.ThrowArc;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.LineOfSight;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What the hero can lift, drop, throw or strike from a point. The hero, the bot and the on-screen markers all use it,
 * so what is shown is what happens.
 */
public final class Reach {
    /** How high above the feet a thing is carried. */
    public static final float CARRY_HEIGHT = 0.78f;

    private static final float AIM_RADIUS = 0.72f;
    private static final float ARMS_LENGTH = 0.9f;
    public static final float MAX_HEIGHT_DIFFERENCE = LineOfSight.ONE_LEDGE;

    private static final float RAY_STEP = 0.1f;
    private static final int ARC_SAMPLES = 32;
    /** The ticks that are added to a flight, once or twice, to lob it over something. */
    private static final int LOFT_TICKS = 8;

    private static final int MAX_LOFT_TICKS = 2 * LOFT_TICKS;

    private final World world;
    private final Footing footing;

    public Reach(World world, Footing footing) {
        this.world = world;
        this.footing = footing;
    }

    public float range() {
        return world.heroBehaviour().range();
    }

    /** What a strike delivers where it lands. */
    public Hit strikeHit() {
        return world.heroBehaviour().strike();
    }

    /** The thing nearest the aim that senses anything, in reach or not. */
    public Optional<Thing> targetAt(Vec3 aim) {
        return targetAt(aim, thing -> true);
    }

    public Optional<Thing> targetAt(Vec3 aim, Predicate<Thing> fits) {
        return nearest(aim, thing -> isTarget(thing) && fits.test(thing));
    }

    /** The thing nearest the aim that could be carried, in reach or not. */
    public Optional<Thing> carriableAt(Vec3 aim) {
        return nearest(aim, thing -> thing.is(Body::carriable) && thing.motion() instanceof Motion.Loose);
    }

    /** The thing that a lift would pick up. */
    public Optional<Thing> lift(Vec3 from, Vec3 aim) {
        return carriableAt(aim).filter(thing -> isWithinReach(from, thing.position()));
    }

    /** Where a drop would put what is carried: in the middle of the aimed tile, on top of what is there. */
    public Optional<Vec3> drop(Vec3 from, Vec3 aim) {
        Vec3 spot = dropSpot(from, Tile.at(aim));
        return isFree(Tile.at(aim)) && isWithinReach(from, spot) ? Optional.of(spot) : Optional.empty();
    }

    /** Over a ledge it is let go at the hero's own level, and falls. */
    Vec3 dropSpot(Vec3 from, Tile tile) {
        return tile.centre(Math.max(surface(tile, from), from.y() - Footing.STEP_UP));
    }

    /** Whether anything can be put down on a tile. */
    boolean isFree(Tile tile) {
        return world.things.on(tile).stream()
                        .noneMatch(thing -> thing.motion() instanceof Motion.Walking && thing.id() != world.heroId)
                && !footing.hasShape(tile, Body.BodyShape.FENCE)
                && !world.sight.isWall(tile);
    }

    /** The flight of a throw: to the middle of the aimed tile, or as near as range, walls, cliffs and bodies allow. */
    public ThrowArc heroThrowArc(Vec3 from, Vec3 aim) {
        Thing carried = world.things.find(world.heroState().carried());
        return throwArc(
                world.hero(),
                from,
                aim,
                world.heroBehaviour().throwRange(),
                requireNonNull((carried == null ? world.hero() : carried).type().body()));
    }

    public ThrowArc throwArc(Thing thrower, Vec3 from, Vec3 aim, float range, Body thrown) {
        Vec3 way = GroundMath.clampLength(GroundMath.between(from, Tile.at(aim).centre(0)), range);
        float clear = 0;
        while (clear < way.length()
                && !stopsThrow(
                        Tile.at(from.plus(way.unit().times(Math.min(way.length(), clear + RAY_STEP) + 0.3f))), from)) {
            clear = Math.min(way.length(), clear + RAY_STEP);
        }
        Vec3 start = from.plus(0, thrower.id() == world.heroId ? CARRY_HEIGHT : thrower.height() + 0.05f, 0);
        for (; ; clear = Math.max(0, clear - RAY_STEP)) {
            Vec3 end = from.plus(way.unit().times(clear));
            for (int loft = 0; loft <= MAX_LOFT_TICKS; loft += LOFT_TICKS) {
                ThrowArc arc = new ThrowArc(
                        start,
                        GroundMath.atHeight(end, landingHeight(end, from)),
                        Ticks.of(0.5f + 0.06f * clear) + loft);
                if (clear == 0 || isClear(arc, thrower, thrown)) {
                    return arc;
                }
            }
        }
    }

    /** The height of the ground, or of the body directly under the point. */
    private float landingHeight(Vec3 point, Vec3 from) {
        Tile tile = Tile.at(point);
        float height = Math.max(footing.ground(tile, point), world.terrain.standingHeight(tile.x(), tile.y()));
        for (Thing thing : world.things.on(tile)) {
            boolean beneath =
                    !thing.type().hasShape(Body.BodyShape.DECK) || thing.top() <= from.y() + MAX_HEIGHT_DIFFERENCE;
            if (canBeLandedOn(thing)
                    && beneath
                    && (thing.type().body() == null
                            || footing.outline(thing).stream().anyMatch(part -> part.touches(point, 0.05f)))) {
                height = Math.max(height, thing.top());
            }
        }
        return height;
    }

    /** Whether it gets to its end without clipping a body or a ledge on the way. */
    private boolean isClear(ThrowArc arc, Thing thrower, Body thrown) {
        // A small thing spins, so its corners count.
        float radius = Math.max(thrown.width() / 2, Math.min(0.26f, thrown.width() * 0.71f));
        for (int sample = 2; sample <= ARC_SAMPLES; sample++) {
            Vec3 at = arc.at((float) sample / ARC_SAMPLES);
            for (int corner = 0; corner < 4; corner++) {
                Tile tile = Tile.at(at.plus(corner < 2 ? radius : -radius, 0, corner % 2 == 0 ? radius : -radius));
                if (world.terrain.top(tile.x(), tile.y()) > at.y() + 0.05f) {
                    return false;
                }
            }
            for (Thing thing : world.things.around(at, 1)) {
                if (thing.id() != thrower.id()
                        && canBeLandedOn(thing)
                        && thing.is(body -> !body.passable())
                        && thing.top() > at.y() + 0.05f
                        && thing.bottom() < at.y() + thrown.height()
                        && footing.outline(thing).stream().anyMatch(part -> part.touches(at, radius))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean canBeLandedOn(Thing thing) {
        boolean lies = thing.motion() instanceof Motion.Fixed || thing.motion() instanceof Motion.Loose;
        return (lies && thing.is(body -> body.shape() != Body.BodyShape.STAIRS)) || world.isFloor(thing);
    }

    private boolean stopsThrow(Tile tile, Vec3 from) {
        return world.sight.isWall(tile) || world.sight.top(tile) > from.y() + MAX_HEIGHT_DIFFERENCE;
    }

    /** Where a strike would land: on the thing nearest the aim if that is in range, or else as far as range allows. */
    public Vec3 strike(Vec3 from, Vec3 aim) {
        Vec3 point = from.plus(GroundMath.clampLength(GroundMath.between(from, aim), range()));
        return nearest(point, thing -> isTarget(thing) && canStrike(from, thing.position()))
                .map(Thing::position)
                .orElse(point);
    }

    /** Whether nothing is in the way of a strike that has begun. */
    public boolean strikeLands(Vec3 from, Vec3 point) {
        return world.sight.reaches(from, point, range());
    }

    public boolean canStrike(Vec3 from, Vec3 point) {
        return GroundMath.distance(from, point) <= range() + 1e-3f
                && Math.abs(point.y() - from.y()) <= MAX_HEIGHT_DIFFERENCE
                && strikeLands(from, point);
    }

    /** Where a carried thing is when held out toward a point: over fences, but never into a wall. */
    public Vec3 holdOut(Vec3 from, Vec3 aim) {
        Vec3 way = GroundMath.between(from, aim);
        float length = Math.min(ARMS_LENGTH, way.length());
        while (length > RAY_STEP && stopsHand(Tile.at(from.plus(way.unit().times(length + RAY_STEP))), from)) {
            length -= RAY_STEP;
        }
        return from.plus(way.unit().times(length)).plus(0, 0.3f, 0);
    }

    private boolean stopsHand(Tile tile, Vec3 from) {
        return world.sight.isWall(tile) || world.sight.top(tile) > from.y() + Footing.STEP_UP + 0.2f;
    }

    /** Auto-aim for a player with no pointer: the best target ahead of the hero, or else the ground ahead. */
    public Vec3 lockOn(Action action) {
        Thing hero = world.hero();
        Vec3 from = hero.position();
        Vec3 heading = GroundMath.heading(hero.facing());
        Predicate<Thing> fits = switch (action) {
            case LIFT -> thing -> thing.is(Body::carriable) && isWithinReach(from, thing.position());
            case STRIKE ->
                thing -> isTarget(thing)
                        && canStrike(from, thing.position())
                        && GroundMath.between(from, thing.position()).dot(heading) > 0;
            case DROP, THROW, CAST -> thing -> false;
        };
        float ahead = action == Action.THROW ? world.heroBehaviour().throwRange() - 0.3f : 0.8f;
        return world.things.around(from, 2).stream()
                .filter(fits)
                .map(Thing::position)
                .min(Comparator.comparingDouble(at -> GroundMath.distance(from.plus(heading.times(0.7f)), at)))
                .orElse(from.plus(heading.times(ahead)));
    }

    boolean isTarget(Thing thing) {
        return !(thing.motion() instanceof Motion.Flying)
                && thing.id() != world.heroId
                && !thing.type().sensors().isEmpty()
                && !(thing.motion() instanceof Motion.Carried);
    }

    /** The matching thing nearest the aim. A tie goes to the topmost. */
    Optional<Thing> nearest(Vec3 aim, Predicate<Thing> fits) {
        return world.things.around(aim, 1).stream()
                .filter(thing -> GroundMath.distance(thing.position(), aim) <= AIM_RADIUS && fits.test(thing))
                .min(Comparator.comparingDouble(
                        thing -> GroundMath.distance(thing.position(), aim) - 0.01f * thing.top()));
    }

    private boolean isWithinReach(Vec3 from, Vec3 point) {
        return canStrike(from, point) && fenceBetween(from, point).isEmpty();
    }

    Optional<Vec3> fenceBetween(Vec3 from, Vec3 to) {
        List<Obstacle> rails = world.things.around(from, 2).stream()
                .filter(thing -> thing.type().hasShape(Body.BodyShape.FENCE))
                .flatMap(fence -> footing.outline(fence).stream())
                .toList();
        return IntStream.range(0, 30)
                .mapToObj(sample -> GroundMath.lerp(from, to, sample / 30f))
                .filter(point -> rails.stream().anyMatch(rail -> rail.touches(point, 0.03f)))
                .findFirst();
    }

    /** The top of a tile's ground, or of the bodies that lie in its middle. */
    private float surface(Tile tile, Vec3 from) {
        float surface = footing.ground(tile, tile.centre(0));
        for (Thing thing : world.things.on(tile)) {
            if (canBeLandedOn(thing) && thing.bottom() <= from.y() + MAX_HEIGHT_DIFFERENCE) {
                surface = Math.max(surface, thing.top());
            }
        }
        return surface;
    }
}
