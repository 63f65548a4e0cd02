package dev.emberfen.game.feature.hunter;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.feature.hunter.HunterState.Stance;
import dev.emberfen.game.sim.effect.HealthSystem;
import dev.emberfen.game.sim.grid.Hazards;
import dev.emberfen.game.sim.grid.PathFinder;
import dev.emberfen.game.sim.grid.PathSteering;
import dev.emberfen.game.sim.grid.Vision;
import dev.emberfen.game.sim.motion.WalkSystem;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Plane;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A creature that patrols, goes for the hero on sight, and gives up when it has lost sight for a while. */
public record HunterSystem(
        World world,
        WalkSystem walker,
        PathFinder paths,
        Vision vision,
        ChargeAttack charging,
        HealthSystem healthSystem)
        implements BehaviourSystem<Hunter> {
    private static final int LOOK_EVERY = 6;
    private static final int REPLAN_EVERY = 30;
    private static final int STARTLED_FOR = Ticks.of(0.5);
    private static final int PAUSE_AT_STOP = Ticks.of(0.8);
    private static final int BETWEEN_TOUCHES = Ticks.of(1.2);
    private static final float TOUCHING = 0.08f;
    private static final float KNOCK_BACK = 7;
    private static final float GLANCE = 1.1f;
    private static final float MOST_ABOVE_OR_BELOW = 1.7f;

    @Override
    public boolean threatens(Thing thing, Hunter hunt, Thing other, Vec3 at) {
        return other.id() == world.heroId
                && hunt.touch() > 0
                && thing.position().minus(at).length() < thing.radius() + other.radius() + 2 * Hazards.MARGIN
                && !world.isStill(thing);
    }

    @Override
    public void tick(Thing thing, Hunter hunt) {
        HunterState state = thing.state(HunterState.class);
        if (world.isStill(thing)) {
            boolean attacking = state.stance() != Stance.PATROLLING;
            walker.walk(thing.withState(attacking ? search(state, hunt) : state), Vec3.ZERO);
            return;
        }
        if ((world.tick + thing.id()) % LOOK_EVERY == 0) {
            state = look(thing, state, hunt);
        }
        switch (state.stance()) {
            case PATROLLING -> patrol(thing, state, hunt);
            case STARTLED ->
                walker.face(
                        thing.withState(isOver(state) ? state.in(Stance.CHASING, thinkAgain(hunt)) : state),
                        angleTo(thing, state.quarry()));
            case CHASING -> chase(thing, state, hunt);
            case SEARCHING ->
                walker.face(
                        thing.withState(isOver(state) ? state.in(Stance.PATROLLING, world.tick) : state),
                        glance(thing, state));
            case DAZED ->
                walker.walk(
                        thing.withState(
                                isOver(state)
                                        ? search(state, hunt).after(world.hero().position())
                                        : state),
                        Vec3.ZERO);
            case WINDING_UP, CHARGING -> charging.step(thing, state, hunt);
        }
        touch(world.things.find(thing.id()), hunt);
    }

    private HunterState look(Thing thing, HunterState state, Hunter hunt) {
        boolean busy = state.stance() == Stance.WINDING_UP
                || state.stance() == Stance.CHARGING
                || state.stance() == Stance.DAZED;
        if (busy || !seesHero(thing, hunt, state.stance() != Stance.PATROLLING)) {
            return state;
        }
        HunterState seeing = state.after(world.hero().position());
        if (state.stance() == Stance.CHASING) {
            return seeing.until(thinkAgain(hunt));
        }
        if (state.stance() == Stance.STARTLED) {
            return seeing;
        }
        world.events.add(new HunterEvent.Noticed(thing));
        Hunter.Charge charge = hunt.charge();
        return charge == null
                ? seeing.in(Stance.STARTLED, world.tick + STARTLED_FOR)
                : charging.windUp(thing, seeing, charge);
    }

    /** One that is {@code roused} also knows of a hero at its back, if close. */
    private boolean seesHero(Thing thing, Hunter hunt, boolean roused) {
        Vec3 from = thing.position();
        Vec3 hero = world.hero().position();
        float distance = Plane.distance(from, hero);
        if (world.outcome != Outcome.PLAYING
                || distance > hunt.sight()
                || Math.abs(hero.y() - from.y()) > MOST_ABOVE_OR_BELOW) {
            return false;
        }
        float aside = Math.abs(Plane.turn(thing.facing(), Plane.angle(Plane.between(from, hero))));
        return (aside <= StrictMath.toRadians(hunt.view() / 2) || (roused && distance < 2))
                && vision.sees(thing, hunt.sight(), hero);
    }

    private void patrol(Thing thing, HunterState given, Hunter hunt) {
        List<Tile> route = route(thing, given);
        Tile stop = route.get(Math.floorMod(given.stop(), route.size()));
        HunterState state =
                isOver(given) ? given.along(paths.toward(thing, stop)).until(thinkAgain(hunt)) : given;
        List<Tile> path = PathSteering.left(thing, state.path());
        if (path.isEmpty() && !state.path().isEmpty() && route.size() > 1) {
            state = state.forNextStop().until(world.tick + PAUSE_AT_STOP);
        }
        if (path.isEmpty()) {
            walker.face(
                    thing.withState(state.along(path)),
                    route.size() > 1 ? thing.facing() : state.post().facing());
        } else {
            walker.steer(
                    thing.withState(state.along(path)),
                    PathSteering.way(thing, path).times(hunt.walk()));
        }
    }

    /** A route of one stop is walked to and from the post. */
    private List<Tile> route(Thing thing, HunterState state) {
        List<Tile> route = thing.type().route();
        return route.size() > 1
                ? route
                : Stream.concat(route.stream(), Stream.of(state.post().tile()))
                        .distinct()
                        .toList();
    }

    /** If it cannot get at the hero, it waits as near as it can. */
    private void chase(Thing thing, HunterState state, Hunter hunt) {
        if (isOver(state)) {
            walker.walk(thing.withState(search(state, hunt)), Vec3.ZERO);
            return;
        }
        Tile goal = Tile.at(state.quarry());
        boolean replan = (world.tick + thing.id()) % (state.path().isEmpty() ? LOOK_EVERY * 2 : REPLAN_EVERY) == 0;
        List<Tile> path = PathSteering.left(thing, replan ? paths.toward(thing, goal) : state.path());
        boolean pouncing = path.size() <= 1
                && Math.abs(state.quarry().y() - thing.position().y()) < 0.5f
                && paths.canStep(thing, goal);
        Vec3 toQuarry = Plane.between(thing.position(), state.quarry());
        Vec3 way = pouncing ? (toQuarry.length() > 0.2f ? toQuarry.unit() : Vec3.ZERO) : PathSteering.way(thing, path);
        if (way.length() == 0) {
            walker.face(thing.withState(state.along(path)), angleTo(thing, state.quarry()));
        } else {
            walker.steer(thing.withState(state.along(path)), way.times(hunt.chase()));
        }
    }

    private HunterState search(HunterState state, Hunter hunt) {
        return state.in(Stance.SEARCHING, thinkAgain(hunt));
    }

    /** To one side of where the hero was, and then the other. */
    private float glance(Thing thing, HunterState state) {
        int phase = (state.until() - world.tick) / Ticks.of(0.8) % 3;
        return angleTo(thing, state.quarry()) + (phase == 0 ? 0 : phase == 1 ? GLANCE : -GLANCE);
    }

    private void touch(@Nullable Thing thing, Hunter hunt) {
        if (thing == null) {
            return;
        }
        HunterState state = thing.state(HunterState.class);
        if (world.tick < state.harmless() || hunt.touch() == 0 || world.outcome != Outcome.PLAYING) {
            return;
        }
        Thing hero = world.hero();
        Vec3 away = Plane.between(thing.position(), hero.position());
        if (away.length() < thing.radius() + hero.radius() + TOUCHING
                && Math.abs(hero.position().y() - thing.position().y()) < 0.5f) {
            world.put(thing.withState(state.in(Stance.STARTLED, world.tick + BETWEEN_TOUCHES)
                    .after(hero.position())
                    .harmlessUntil(world.tick + BETWEEN_TOUCHES)));
            if (hero.motion() instanceof Motion.Walking) {
                world.put(hero.moved(
                        hero.position(), new Motion.Walking(away.unit().times(KNOCK_BACK))));
            }
            healthSystem.hurt(hero.id(), hunt.touch());
        }
    }

    private static float angleTo(Thing thing, Vec3 point) {
        Vec3 way = Plane.between(thing.position(), point);
        return way.length() > 0.25f ? Plane.angle(way) : thing.facing();
    }

    private int thinkAgain(Hunter hunt) {
        return world.tick + Ticks.of(hunt.thinks());
    }

    private boolean isOver(HunterState state) {
        return world.tick >= state.until();
    }
}
