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

/** Holds a state that came from a file to what play always keeps true, and the simulation therefore takes for granted. */
public final class StateValidator {
    /** Things that move can crowd a tile beyond what a level may put there. */
    private static final int MOST_ON_A_TILE = 20 * Placement.MOST_ON_A_TILE;

    private static final float FURTHEST_OFF = 1000;

    private StateValidator() {}

    /** What restoring itself relies on. */
    public static void beforeRestoring(List<Thing> changed, int nextId, Terrain terrain) {
        Map<Tile, Integer> counts = new HashMap<>();
        for (Thing thing : changed) {
            require(thing.id() >= 0 && thing.id() < nextId, thing, "has an id that was never given out");
            require(isNear(thing.position()), thing, "is far off the map");
            require(
                    counts.merge(nearest(thing, terrain), 1, Integer::sum) <= MOST_ON_A_TILE,
                    thing,
                    "is one too many on its tile");
        }
    }

    /** A fault in a simulation that has just been restored is a {@link JsonParseException} that says what it is. */
    public static void of(Simulation sim) {
        World world = sim.world;
        if (world.things.find(world.heroId) == null
                || IntStream.range(0, world.level.placements().size())
                        .anyMatch(id -> world.level.placements().get(id).type().has(Behaviour.Controller.class)
                                && world.things.find(id) == null)) {
            throw new JsonParseException("the hero, or what controls the level, is missing");
        }
        List<Thing> things = world.things.all();
        Set<Handle> handles = new HashSet<>();
        for (Thing thing : things) {
            require(
                    world.elements.contains(thing.handle())
                            && handles.add(thing.handle())
                            && isNear(world.elements.position(thing.handle())),
                    thing,
                    "has no place of its own among the elements");
            require(
                    world.things.on(nearest(thing, world.terrain)).size() <= MOST_ON_A_TILE,
                    thing,
                    "is one too many on its tile");
            motion(thing);
            mind(thing, world);
        }
        if (world.elements.beats() != world.tick / Ticks.PER_BEAT) {
            throw new JsonParseException("the elements are at another moment than the world");
        }
        if (world.elements.size() != things.size()) {
            throw new JsonParseException("the elements hold a thing that the world does not");
        }
    }

    private static void motion(Thing thing) {
        require(isUnit(thing.rotation()), thing, "has a rotation that is none");
        if (thing.motion() instanceof Motion.Sliding slide) {
            require(isUnit(slide.endRotation()) && isNear(slide.to()), thing, "slides to nowhere");
        } else if (thing.motion() instanceof Motion.Loose loose) {
            require(isNear(loose.velocity()) && isNear(loose.spin()), thing, "moves too fast");
        } else if (thing.motion() instanceof Motion.Walking walk) {
            require(isNear(walk.velocity()), thing, "moves too fast");
        } else if (thing.motion() instanceof Motion.Falling fall) {
            require(fall.speed() >= 0 && fall.speed() <= FURTHEST_OFF, thing, "falls too fast");
        }
    }

    private static void mind(Thing thing, World world) {
        require(thing.health().hearts() >= 0, thing, "has fewer than no hearts");
        if (thing.type().has(Behaviour.Hero.class)) {
            HeroState hero = thing.state(HeroState.class);
            require(
                    hero.ticks() >= 0 && hero.ticks() < Math.max(1, hero.act().ticks()),
                    thing,
                    "is past the end of an act");
            Thing carried = world.things.find(hero.carried());
            require(
                    !hero.isCarrying() || (carried != null && carried.is(Body::isLoose)),
                    thing,
                    "carries what cannot be carried");
        }
    }

    private static Tile nearest(Thing thing, Terrain terrain) {
        return new Tile(
                Math.max(0, Math.min(terrain.width() - 1, thing.tile().x())),
                Math.max(0, Math.min(terrain.depth() - 1, thing.tile().y())));
    }

    private static boolean isNear(Vec3 vector) {
        return vector.length() <= FURTHEST_OFF;
    }

    private static boolean isUnit(Rotation turn) {
        return Math.abs(turn.x() * turn.x() + turn.y() * turn.y() + turn.z() * turn.z() + turn.w() * turn.w() - 1)
                < 0.1f;
    }

    private static void require(boolean holds, Thing thing, String otherwise) {
        if (!holds) {
            throw new JsonParseException("the " + thing.type() + " with id " + thing.id() + " " + otherwise);
        }
    }
}
