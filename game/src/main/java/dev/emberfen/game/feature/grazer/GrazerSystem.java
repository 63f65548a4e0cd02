package dev.emberfen.game.feature.grazer;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.grid.PathFinder;
import dev.emberfen.game.sim.grid.PathSteering;
import dev.emberfen.game.sim.motion.WalkSystem;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import java.util.Optional;

/**
 * The AI of a creature that grazes near home, wanders a tile now and then, and in a panic runs to the element that it
 * seeks, such as water.
 */
public record GrazerSystem(World world, WalkSystem walker, PathFinder paths, RefugeFinder refuges)
        implements BehaviourSystem<Grazer> {
    private static final int PANIC_REPLAN_TICKS = 30;
    private static final float FOLLOWS_WITHIN = 5;
    private static final float HEEL = 1.7f;
    private static final float FOLLOWING_SPEED = 2.4f;

    /** It stays in the water for long enough to come out wet. */
    private static final int SOAK_TICKS = Ticks.of(1.6);

    @Override
    public void clearCaches() {
        refuges.clearCaches();
    }

    @Override
    public void tick(Thing thing, Grazer grazer) {
        if (world.isImmobilised(thing)) {
            walker.walk(thing, Vec3.ZERO);
            return;
        }
        GrazerState state = thing.state(GrazerState.class);
        Optional<Effect.Panic> panic =
                world.activeEffects(thing, Effect.Panic.class).stream().findFirst();
        boolean panicked = state.mood() == GrazerState.Mood.PANICKING;
        if (panic.isPresent()) {
            state = !panicked || world.tick >= state.until() ? flee(thing, state, panic.get()) : state;
        } else if (panicked) {
            state = new GrazerState(
                    GrazerState.Mood.CROSS, world.tick + SOAK_TICKS, List.of(thing.tile()), thing.tile());
        } else if (state.mood() == GrazerState.Mood.SLEEPING) {
            walker.walk(thing, Vec3.ZERO);
            return;
        } else if (state.mood() != GrazerState.Mood.CROSS && attendsToHero(thing, state, grazer)) {
            return;
        } else if (world.tick >= state.until() || state.mood() == GrazerState.Mood.GREETING) {
            state = wander(thing, state, grazer);
        }
        followPath(thing, state, panic.map(Effect.Panic::speed).orElse(grazer.walk()));
    }

    /** Follows or greets a hero who is near, and returns whether it does. */
    private boolean attendsToHero(Thing thing, GrazerState state, Grazer grazer) {
        if (grazer.greet() == 0 && !grazer.follows()) {
            return false;
        }
        Vec3 hero = world.hero().position();
        float distance = hero.minus(thing.position()).length();
        if (grazer.follows()
                && distance > HEEL
                && distance < FOLLOWS_WITHIN
                && GroundMath.distance(hero, state.home().centre(0)) < grazer.roam() + 2 * FOLLOWS_WITHIN) {
            List<Tile> path = world.tick % PANIC_REPLAN_TICKS == 0 ? paths.toward(thing, Tile.at(hero)) : state.path();
            boolean safe = path.isEmpty() || paths.isPleasantStep(thing, path.get(0));
            followPath(
                    thing,
                    new GrazerState(GrazerState.Mood.AMBLING, world.tick, safe ? path : List.of(), state.home()),
                    FOLLOWING_SPEED);
            return true;
        } else if (distance < grazer.greet()) {
            walker.face(
                    thing.withState(new GrazerState(GrazerState.Mood.GREETING, world.tick, List.of(), state.home())),
                    GroundMath.angle(GroundMath.between(thing.position(), hero)));
            return true;
        }
        return false;
    }

    /** Goes to a stop, which is its home until it has got there and stayed a while. */
    private GrazerState goRound(Thing thing, GrazerState state, Grazer grazer) {
        List<Tile> route = grazer.route();
        boolean arrived = thing.tile().equals(state.home()) || !route.contains(state.home());
        Tile stop = arrived ? route.get((route.indexOf(state.home()) + 1) % route.size()) : state.home();
        List<Tile> path = paths.toward(thing, stop);
        return new GrazerState(
                GrazerState.Mood.AMBLING, world.tick + Ticks.of(4 + 1.3f * path.size() / grazer.walk()), path, stop);
    }

    /** Runs to the element that it seeks, or at random if none can be reached. */
    private GrazerState flee(Thing thing, GrazerState state, Effect.Panic panic) {
        List<Tile> path = refuges.pathTo(panic.seeks(), thing, state.path())
                .or(() -> paths.find(thing, at -> !Tile.at(at).equals(thing.tile()) && world.random(4) == 0, false))
                .orElse(List.of());
        return new GrazerState(GrazerState.Mood.PANICKING, world.tick + PANIC_REPLAN_TICKS, path, state.home());
    }

    /** Walks to the nearest dry ground, which becomes its home. */
    private GrazerState leaveWater(Thing thing) {
        List<Tile> path = paths.find(
                        thing, at -> !world.terrain.ground(Tile.at(at)).isWater(), true)
                .orElse(List.of(thing.tile()));
        return new GrazerState(
                GrazerState.Mood.CROSS, world.tick + Ticks.of(4 + 2 * path.size()), path, path.get(path.size() - 1));
    }

    private GrazerState wander(Thing thing, GrazerState state, Grazer grazer) {
        if (walker.isWading(thing)) {
            return leaveWater(thing);
        } else if (!grazer.route().isEmpty()) {
            return goRound(thing, state, grazer);
        }
        Tile here = thing.tile();
        if (grazer.follows()
                && GroundMath.distance(thing.position(), state.home().centre(0)) > 1.5f * grazer.roam()) {
            return new GrazerState(
                    GrazerState.Mood.AMBLING,
                    world.tick + Ticks.of(8),
                    paths.toward(thing, state.home()),
                    state.home());
        }
        List<Tile> choices = Direction.ALL.stream()
                .map(here::next)
                .filter(tile -> Math.abs(tile.x() - state.home().x()) <= grazer.roam()
                        && Math.abs(tile.y() - state.home().y()) <= grazer.roam())
                .filter(tile -> Math.abs(world.terrain.top(tile.x(), tile.y())
                                - thing.position().y())
                        < 0.1f)
                .filter(tile -> world.things.on(tile.x(), tile.y()).stream()
                        .allMatch(other -> other.type().body() == null || other.is(Body::passable)))
                .filter(tile -> paths.isPleasantStep(thing, tile))
                .toList();
        List<Tile> path = choices.isEmpty() ? List.of() : List.of(choices.get(world.random(choices.size())));
        return new GrazerState(
                GrazerState.Mood.AMBLING, world.tick + Ticks.of(4) + world.random(Ticks.of(3)), path, state.home());
    }

    private void followPath(Thing thing, GrazerState state, float speed) {
        List<Tile> path = PathSteering.remaining(thing, state.path());
        GrazerState.Mood mood =
                path.isEmpty() && state.mood() == GrazerState.Mood.AMBLING ? GrazerState.Mood.GRAZING : state.mood();
        Vec3 velocity = PathSteering.direction(thing, path).times(speed);
        walker.walk(thing.withState(new GrazerState(mood, state.until(), path, state.home())), velocity);
    }
}
