package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Behaviour;
import dev.emberfen.game.content.Body;
import dev.emberfen.game.content.Direction;
import dev.emberfen.game.content.Effect;
import dev.emberfen.game.content.Tile;
import java.util.List;
import java.util.Optional;

/** A creature that grazes near home, ambles a tile now and then, and runs for relief when something makes it panic. */
record Grazing(World world, Walker walker, PathFinder paths, Refuges refuges) {
    private static final int RETHINK_IN_PANIC = 30;
    /** It stays in the water for long enough to come out wet. */
    private static final int SOAKING = Ticks.of(1.6);

    void step(Thing thing, Behaviour.Graze graze) {
        if (world.isStill(thing)) {
            walker.walk(thing, Vec3.ZERO);
            return;
        }
        Mind.Grazer mind = (Mind.Grazer) thing.mind();
        Optional<Effect.Panic> panic =
                world.ongoing(thing, Effect.Panic.class).stream().findFirst();
        boolean panicked = mind.mood() == Mind.Mood.PANICKING;
        if (panic.isPresent()) {
            mind = !panicked || world.tick >= mind.until() ? flee(thing, mind, panic.get()) : mind;
        } else if (panicked) {
            mind = new Mind.Grazer(Mind.Mood.CROSS, world.tick + SOAKING, List.of(thing.tile()), thing.tile());
        } else if (world.tick >= mind.until()) {
            mind = amble(thing, mind, graze);
        }
        follow(thing, mind, panic.map(Effect.Panic::speed).orElse(graze.walk()));
    }

    /** With no relief to be reached, it runs to and fro. */
    private Mind.Grazer flee(Thing thing, Mind.Grazer mind, Effect.Panic panic) {
        List<Tile> path = refuges.wayTo(panic.seeks(), thing, mind.path())
                .or(() -> paths.find(thing, at -> !Tile.at(at).equals(thing.tile()) && world.roll(4) == 0, false))
                .orElse(List.of());
        return new Mind.Grazer(Mind.Mood.PANICKING, world.tick + RETHINK_IN_PANIC, path, mind.home());
    }

    /** Stamps out to the nearest dry ground, which becomes its home. */
    private Mind.Grazer sulk(Thing thing) {
        List<Tile> path = paths.find(
                        thing, at -> !world.terrain.ground(Tile.at(at)).isWater(), true)
                .orElse(List.of(thing.tile()));
        return new Mind.Grazer(
                Mind.Mood.CROSS, world.tick + Ticks.of(4 + 2 * path.size()), path, path.get(path.size() - 1));
    }

    private Mind.Grazer amble(Thing thing, Mind.Grazer mind, Behaviour.Graze graze) {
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
        List<Tile> path = choices.isEmpty() ? List.of() : List.of(choices.get(world.roll(choices.size())));
        return new Mind.Grazer(
                Mind.Mood.AMBLING, world.tick + Ticks.of(4) + world.roll(Ticks.of(3)), path, mind.home());
    }

    private void follow(Thing thing, Mind.Grazer mind, float speed) {
        List<Tile> path = Trail.left(thing, mind.path());
        Mind.Mood mood = path.isEmpty() && mind.mood() == Mind.Mood.AMBLING ? Mind.Mood.GRAZING : mind.mood();
        Vec3 wish = Trail.way(thing, path).times(speed);
        walker.walk(thing.thinking(new Mind.Grazer(mood, mind.until(), path, mind.home())), wish);
    }
}
