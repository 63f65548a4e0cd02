package dev.emberfen.game.sim;

import com.google.gson.JsonParseException;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.state.HeroState;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Rotation;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Checks that a state loaded from a file meets the invariants that the simulation takes for granted. */
public final class StateValidator {
    /** Things that move can crowd a tile beyond what a level may put there. */
    private static final int MAX_THINGS_PER_TILE = 20 * Placement.MAX_PER_TILE;

    private static final float MAX_MAGNITUDE = 1000;

    private StateValidator() {}

    /** Checks the invariants that restoring a keyframe relies on. */
    public static void beforeRestoring(List<Thing> changed, int nextId, Terrain terrain) {
        Map<Tile, Integer> counts = new HashMap<>();
        for (Thing thing : changed) {
            require(thing.id() >= 0 && thing.id() < nextId, thing, "has an id that was never given out");
            require(
                    thing.handle().slot() >= 0 && thing.handle().slot() < nextId,
                    thing,
                    "has an entry in the elements that was never given out");
            require(isInRange(thing.position()), thing, "is far off the map");
            require(
                    counts.merge(nearestTile(thing, terrain), 1, Integer::sum) <= MAX_THINGS_PER_TILE,
                    thing,
                    "is on a tile with too many things");
        }
    }

    /**
     * Checks a simulation that has just been restored, and throws a {@link JsonParseException} that says what is wrong.
     */
    public static void afterRestoring(Simulation sim) {
        World world = sim.world;
        if (world.things.find(world.heroId) == null
                || IntStream.range(0, world.level.placements().size())
                        .anyMatch(id -> world.level.placements().get(id).type().has(Behaviour.Controller.class)
                                && world.level.isPresent(
                                        world.level.placements().get(id))
                                && world.things.find(id) == null)) {
            throw new JsonParseException("the hero, or what controls the level, is missing");
        }
        List<Thing> things = world.things.all();
        Set<Handle> handles = new HashSet<>();
        for (Thing thing : things) {
            require(
                    world.elements.contains(thing.handle())
                            && handles.add(thing.handle())
                            && isInRange(world.elements.position(thing.handle())),
                    thing,
                    "has a missing, shared or misplaced entry in the elements");
            require(
                    world.things.on(nearestTile(thing, world.terrain)).size() <= MAX_THINGS_PER_TILE,
                    thing,
                    "is on a tile with too many things");
            checkMotion(thing);
            checkHealthAndHero(thing, world);
        }
        if (world.elements.beats() != world.tick / Ticks.PER_BEAT) {
            throw new JsonParseException("the elements are at a different time from the world");
        }
        if (world.elements.size() != things.size()) {
            throw new JsonParseException("the elements hold a thing that the world does not");
        }
    }

    private static void checkMotion(Thing thing) {
        require(isUnit(thing.rotation()), thing, "has an invalid rotation");
        Motion motion = thing.motion();
        String problem = switch (motion.kind()) {
            case SLIDING -> {
                Motion.Sliding slide = (Motion.Sliding) motion;
                yield isUnit(slide.endRotation()) && isInRange(slide.to()) ? "" : "has an invalid slide";
            }
            case LOOSE -> {
                Motion.Loose loose = (Motion.Loose) motion;
                yield isInRange(loose.velocity()) && isInRange(loose.spin()) ? "" : "moves too fast";
            }
            case WALKING -> isInRange(((Motion.Walking) motion).velocity()) ? "" : "moves too fast";
            case FALLING -> {
                float speed = ((Motion.Falling) motion).speed();
                yield speed >= 0 && speed <= MAX_MAGNITUDE ? "" : "falls too fast";
            }
            case FIXED, FLYING, CARRIED -> "";
        };
        require(problem.isEmpty(), thing, problem);
    }

    private static void checkHealthAndHero(Thing thing, World world) {
        require(thing.health().hearts() >= 0, thing, "has negative hearts");
        if (thing.type().has(Behaviour.Hero.class)) {
            HeroState hero = thing.state(HeroState.class);
            require(
                    hero.ticks() >= 0
                            && hero.ticks() < Math.max(1, hero.activity().ticks()),
                    thing,
                    "is past the end of its action");
            Thing carried = world.things.find(hero.carried());
            require(
                    !hero.isCarrying() || (carried != null && carried.is(Body::isLoose)),
                    thing,
                    "carries what cannot be carried");
        }
    }

    private static Tile nearestTile(Thing thing, Terrain terrain) {
        return new Tile(
                Math.max(0, Math.min(terrain.width() - 1, thing.tile().x())),
                Math.max(0, Math.min(terrain.depth() - 1, thing.tile().y())));
    }

    private static boolean isInRange(Vec3 vector) {
        return vector.length() <= MAX_MAGNITUDE;
    }

    private static boolean isUnit(Rotation rotation) {
        return Math.abs(rotation.x() * rotation.x()
                        + rotation.y() * rotation.y()
                        + rotation.z() * rotation.z()
                        + rotation.w() * rotation.w()
                        - 1)
                < 0.1f;
    }

    private static void require(boolean condition, Thing thing, String problem) {
        if (!condition) {
            throw new JsonParseException("the " + thing.type() + " with id " + thing.id() + " " + problem);
        }
    }
}
