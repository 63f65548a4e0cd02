package dev.emberfen.product.monkey;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a hero who is stuck by a fault of the game. He is in play, no buff holds him still, he is inside something
 * solid or has free floor beside him, and yet he cannot walk off his tile in any direction. That is tried on a copy of
 * the world. Solid and free are judged here, and not by the walking code under test.
 */
final class StuckHeroCheck {
    private static final int WAYS = 16;
    /** Longer than any action of the hero. */
    private static final int TRYING = Ticks.of(3);

    private static final float STEP = 0.3f;

    private StuckHeroCheck() {}

    /** Returns whether he could walk off; if not, he is out of play, held by a buff or fairly walled in. */
    static boolean check(Simulation sim) {
        if (sim.outcome() != Outcome.PLAYING || sim.has(sim.hero(), Effect.Still.class)) {
            return false;
        }
        Vec3 at = sim.hero().position();
        List<Vec3> toFreeFloor = Direction.ALL.stream()
                .filter(way -> !isFencedOff(way, sim))
                .map(way -> sim.hero().tile().next(way))
                .filter(tile -> isFree(tile, sim))
                .map(tile -> GroundMath.between(at, tile.centre(0)).unit())
                .toList();
        Simulation copy = new Simulation(sim.level());
        boolean leaves = Stream.concat(
                        toFreeFloor.stream(),
                        IntStream.range(0, WAYS)
                                .mapToObj(way -> GroundMath.heading((float) (2 * Math.PI * way / WAYS))))
                .anyMatch(way -> leaves(sim, copy, way));
        if (!leaves && isEmbedded(sim)) {
            throw new AssertionError("stuck inside something: " + sim.hero());
        }
        if (!leaves && !toFreeFloor.isEmpty()) {
            throw new AssertionError("stuck beside free floor: " + sim.hero());
        }
        return leaves;
    }

    /** An end to the attempt, or a freezing, is the rules' doing. */
    private static boolean leaves(Simulation sim, Simulation copy, Vec3 way) {
        copy.restore(sim.snapshot());
        for (int tick = 0; tick < TRYING; tick++) {
            copy.step(Command.walk(way));
            boolean away = !copy.hero().tile().equals(sim.hero().tile())
                    && GroundMath.distance(copy.hero().position(), sim.hero().position()) > 0.5f;
            if ((away && !isEmbedded(copy))
                    || copy.outcome() != Outcome.PLAYING
                    || copy.has(copy.hero(), Effect.Still.class)) {
                return true;
            }
        }
        return false;
    }

    /** On the rim of a fence's own tile, as when ice has melted behind him, he can go neither across the line nor along it. */
    private static boolean isFencedOff(Direction way, Simulation sim) {
        Tile tile = sim.hero().tile();
        Predicate<Tile> fenced =
                at -> sim.thingsOn(at).stream().anyMatch(thing -> thing.type().hasShape(Body.BodyShape.FENCE));
        return fenced.test(tile)
                && (GroundMath.between(tile.centre(0), sim.hero().position()).dot(way.vector()) < 0
                        || fenced.test(tile.next(way.opposite())));
    }

    /** Ground no more than a step up, with nothing solid on it or reaching onto it. */
    private static boolean isFree(Tile tile, Simulation sim) {
        Terrain terrain = sim.level().terrain();
        float floor = terrain.top(tile.x(), tile.y());
        return !terrain.ground(tile).isGap()
                && terrain.ground(tile) != Ground.WALL
                && floor <= sim.hero().position().y() + STEP
                && solids(sim)
                        .noneMatch(thing -> thing.top() > floor + 0.05f
                                && apart(thing, tile.centre(0))
                                        < Math.max(
                                                0.5f,
                                                thing.radius() + sim.hero().radius()));
    }

    private static boolean isEmbedded(Simulation sim) {
        Thing hero = sim.hero();
        float waist = hero.position().y() + hero.height() / 2;
        return waist < sim.level().terrain().top(hero.tile().x(), hero.tile().y())
                || solids(sim)
                        .anyMatch(thing -> !thing.type().hasShape(Body.BodyShape.STAIRS)
                                && thing.bottom() < waist
                                && thing.top() > waist
                                && GroundMath.distance(thing.position(), hero.position()) < thing.radius());
    }

    private static float apart(Thing thing, Vec3 point) {
        Vec3 way = GroundMath.between(thing.position(), point);
        return Math.max(Math.abs(way.x()), Math.abs(way.z()));
    }

    private static Stream<Thing> solids(Simulation sim) {
        return sim.things().stream()
                .filter(thing -> thing.id() != sim.hero().id()
                        && thing.is(body -> !body.passable())
                        && !(thing.motion() instanceof Motion.Carried));
    }
}
