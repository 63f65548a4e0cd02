package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Body;
import dev.emberfen.game.content.Deed;
import dev.emberfen.game.content.Tile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What the hero could do from a point. The hero, the bot and the picture's markers all ask here, so what is shown is
 * what happens.
 */
public final class Reach {
    /** How high above the feet a thing is carried. */
    static final float CARRY_HEIGHT = 0.78f;

    private static final float NEAR_AIM = 0.72f;
    private static final float ARMS_LENGTH = 0.9f;
    private static final float HIGHEST = 1;
    private static final float STRIDE = 0.1f;

    private final World world;
    private final Footing footing;

    Reach(World world, Footing footing) {
        this.world = world;
        this.footing = footing;
    }

    public float range() {
        return world.heroTuning().range();
    }

    /** The thing nearest the aim that could be carried, in reach or not. */
    public Optional<Thing> carriableAt(Vec3 aim) {
        return nearest(aim, thing -> thing.is(Body::carriable) && thing.motion() instanceof Motion.Loose);
    }

    /** The thing that a lift would pick up. */
    public Optional<Thing> lift(Vec3 from, Vec3 aim) {
        return carriableAt(aim).filter(thing -> withinArms(from, thing.position()));
    }

    /** Where a drop would put what is carried: in the middle of the aimed tile, on top of what is there. */
    public Optional<Vec3> drop(Vec3 from, Vec3 aim) {
        Tile tile = Tile.at(aim);
        boolean occupied = world.things.on(tile.x(), tile.y()).stream()
                .anyMatch(thing -> thing.motion() instanceof Motion.Walking && thing.id() != world.heroId);
        // Over a ledge it is let go at the hero's own level, and falls.
        Vec3 spot = tile.centre(Math.max(surface(tile), from.y() - Footing.STEP_UP));
        return !occupied && !footing.hasFence(tile) && !world.sight.isWall(tile) && withinArms(from, spot)
                ? Optional.of(spot)
                : Optional.empty();
    }

    /** The flight of a throw: to the middle of the aimed tile, or as near as range, walls and cliffs allow. */
    public Arc toss(Vec3 from, Vec3 aim) {
        Vec3 way = Plane.capped(
                Plane.between(from, Tile.at(aim).centre(0)), world.heroTuning().throwRange());
        float clear = 0;
        while (clear < way.length()
                && !stopsThrow(
                        Tile.at(from.plus(way.unit().times(Math.min(way.length(), clear + STRIDE) + 0.3f))), from)) {
            clear = Math.min(way.length(), clear + STRIDE);
        }
        Vec3 end = from.plus(way.unit().times(clear));
        Tile tile = Tile.at(end);
        float landing = Math.max(surface(tile), world.terrain.standing(tile.x(), tile.y()));
        return new Arc(from.plus(0, CARRY_HEIGHT, 0), Plane.atHeight(end, landing), Ticks.of(0.5f + 0.06f * clear));
    }

    private boolean stopsThrow(Tile tile, Vec3 from) {
        return world.sight.isWall(tile) || world.terrain.top(tile.x(), tile.y()) > from.y() + HIGHEST;
    }

    /** Where a strike would land: on the thing nearest the aim if that is in range, or else as far as range allows. */
    public Vec3 strike(Vec3 from, Vec3 aim) {
        Vec3 point = from.plus(Plane.capped(Plane.between(from, aim), range()));
        return nearest(point, thing -> isTarget(thing) && canStrike(from, thing.position()))
                .map(Thing::position)
                .orElse(point);
    }

    public boolean canStrike(Vec3 from, Vec3 point) {
        return Plane.distance(from, point) <= range() + 1e-3f
                && Math.abs(point.y() - from.y()) <= HIGHEST
                && world.sight.clear(from, point);
    }

    /** Where a carried thing is when held out toward a point: over fences, but never into a wall. */
    Vec3 holdOut(Vec3 from, Vec3 aim) {
        Vec3 way = Plane.between(from, aim);
        float length = Math.min(ARMS_LENGTH, way.length());
        while (length > STRIDE && stopsHand(Tile.at(from.plus(way.unit().times(length + STRIDE))), from)) {
            length -= STRIDE;
        }
        return from.plus(way.unit().times(length)).plus(0, 0.3f, 0);
    }

    private boolean stopsHand(Tile tile, Vec3 from) {
        return world.sight.isWall(tile) || world.terrain.top(tile.x(), tile.y()) > from.y() + Footing.STEP_UP + 0.2f;
    }

    /** The aim for a player who has no pointer: the fittest thing ahead of the hero, or else the ground ahead. */
    public Vec3 lockOn(Deed deed) {
        Thing hero = world.hero();
        Vec3 from = hero.position();
        Vec3 heading = Plane.heading(hero.facing());
        Predicate<Thing> fits = switch (deed) {
            case LIFT -> thing -> thing.is(Body::carriable) && withinArms(from, thing.position());
            case STRIKE ->
                thing -> isTarget(thing)
                        && canStrike(from, thing.position())
                        && Plane.between(from, thing.position()).dot(heading) > 0;
            case DROP, THROW -> thing -> false;
        };
        float ahead = deed == Deed.THROW ? world.heroTuning().throwRange() - 0.3f : 0.8f;
        return world.things.around(from, 2).stream()
                .filter(fits)
                .map(Thing::position)
                .min(Comparator.comparingDouble(at -> Plane.distance(from.plus(heading.times(0.7f)), at)))
                .orElse(from.plus(heading.times(ahead)));
    }

    private boolean isTarget(Thing thing) {
        return thing.id() != world.heroId
                && !thing.type().sensors().isEmpty()
                && !(thing.motion() instanceof Motion.Carried);
    }

    /** Of things equally near, the top one. */
    private Optional<Thing> nearest(Vec3 aim, Predicate<Thing> fits) {
        return world.things.around(aim, 1).stream()
                .filter(thing -> Plane.distance(thing.position(), aim) <= NEAR_AIM && fits.test(thing))
                .min(Comparator.comparingDouble(thing -> Plane.distance(thing.position(), aim) - 0.01f * thing.top()));
    }

    private boolean withinArms(Vec3 from, Vec3 point) {
        return canStrike(from, point) && !isFencedOff(from, point);
    }

    private boolean isFencedOff(Vec3 from, Vec3 to) {
        List<Obstacle> rails = world.things.around(from, 2).stream()
                .filter(thing -> thing.type().hasForm(Body.Form.FENCE))
                .flatMap(fence -> footing.outline(fence).stream())
                .toList();
        return IntStream.range(0, 30)
                .mapToObj(sample -> Plane.mix(from, to, sample / 30f))
                .anyMatch(point -> rails.stream().anyMatch(rail -> rail.touches(point, 0.03f)));
    }

    /** The top of a tile's ground, or of the bodies that lie in its middle. */
    private float surface(Tile tile) {
        float surface = footing.ground(tile, tile.centre(0));
        for (Thing thing : world.things.on(tile.x(), tile.y())) {
            boolean lies = thing.motion() instanceof Motion.Fixed || thing.motion() instanceof Motion.Loose;
            if (lies && thing.is(body -> body.form() != Body.Form.STAIRS)) {
                surface = Math.max(surface, thing.top());
            }
        }
        return surface;
    }
}
