package dev.emberfen.game.feature.grazer;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.grid.PathFinder;
import dev.emberfen.game.sim.grid.PathSteering;
import dev.emberfen.game.sim.motion.WalkSystem;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import java.util.Optional;

/** A creature that grazes near home, ambles a tile now and then, and runs for relief when something makes it panic. */
public record GrazerSystem(World world, WalkSystem walker, PathFinder paths, RefugeFinder refuges) {
    private static final int RETHINK_IN_PANIC = 30;
    /** It stays in the water for long enough to come out wet. */
    private static final int SOAKING = Ticks.of(1.6);

    public void step(Thing thing, Behaviour.Graze graze) {
        if (world.isStill(thing)) {
            walker.walk(thing, Vec3.ZERO);
            return;
        }
        BehaviourState.Grazer mind = (BehaviourState.Grazer) thing.state();
        Optional<Effect.Panic> panic =
                world.activeEffects(thing, Effect.Panic.class).stream().findFirst();
        boolean panicked = mind.mood() == BehaviourState.Mood.PANICKING;
        if (panic.isPresent()) {
            mind = !panicked || world.tick >= mind.until() ? flee(thing, mind, panic.get()) : mind;
        } else if (panicked) {
            mind = new BehaviourState.Grazer(
                    BehaviourState.Mood.CROSS, world.tick + SOAKING, List.of(thing.tile()), thing.tile());
        } else if (world.tick >= mind.until()) {
            mind = amble(thing, mind, graze);
        }
        follow(thing, mind, panic.map(Effect.Panic::speed).orElse(graze.walk()));
    }

    /** With no relief to be reached, it runs to and fro. */
    private BehaviourState.Grazer flee(Thing thing, BehaviourState.Grazer mind, Effect.Panic panic) {
        List<Tile> path = refuges.wayTo(panic.seeks(), thing, mind.path())
                .or(() -> paths.find(thing, at -> !Tile.at(at).equals(thing.tile()) && world.random(4) == 0, false))
                .orElse(List.of());
        return new BehaviourState.Grazer(
                BehaviourState.Mood.PANICKING, world.tick + RETHINK_IN_PANIC, path, mind.home());
    }

    /** Stamps out to the nearest dry ground, which becomes its home. */
    private BehaviourState.Grazer sulk(Thing thing) {
        List<Tile> path = paths.find(
                        thing, at -> !world.terrain.ground(Tile.at(at)).isWater(), true)
                .orElse(List.of(thing.tile()));
        return new BehaviourState.Grazer(
                BehaviourState.Mood.CROSS, world.tick + Ticks.of(4 + 2 * path.size()), path, path.get(path.size() - 1));
    }

    private BehaviourState.Grazer amble(Thing thing, BehaviourState.Grazer mind, Behaviour.Graze graze) {
        if (walker.isWading(thing)) {
            return sulk(thing);
        }
        Tile here = thing.tile();
        List<Tile> choices = Direction.ALL.stream()
                .map(here::next)
                .filter(tile -> Math.abs(tile.x() - mind.home().x()) <= graze.roam()
                        && Math.abs(tile.y() - mind.home().y()) <= graze.roam())
                .filter(tile -> Math.abs(world.terrain.top(tile.x(), tile.y())
                                - thing.position().y())
                        < 0.1f)
                .filter(tile -> world.things.on(tile.x(), tile.y()).stream()
                        .allMatch(other -> other.type().body() == null || other.is(Body::passable)))
                .filter(tile -> paths.canStep(thing, tile))
                .toList();
        List<Tile> path = choices.isEmpty() ? List.of() : List.of(choices.get(world.random(choices.size())));
        return new BehaviourState.Grazer(
                BehaviourState.Mood.AMBLING, world.tick + Ticks.of(4) + world.random(Ticks.of(3)), path, mind.home());
    }

    private void follow(Thing thing, BehaviourState.Grazer mind, float speed) {
        List<Tile> path = PathSteering.left(thing, mind.path());
        BehaviourState.Mood mood = path.isEmpty() && mind.mood() == BehaviourState.Mood.AMBLING
                ? BehaviourState.Mood.GRAZING
                : mind.mood();
        Vec3 wish = PathSteering.way(thing, path).times(speed);
        walker.walk(thing.withState(new BehaviourState.Grazer(mood, mind.until(), path, mind.home())), wish);
    }
}
