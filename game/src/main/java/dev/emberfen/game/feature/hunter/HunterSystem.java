package dev.emberfen.game.feature.hunter;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.effect.HealthSystem;
import dev.emberfen.game.sim.grid.PathFinder;
import dev.emberfen.game.sim.grid.PathSteering;
import dev.emberfen.game.sim.grid.Vision;
import dev.emberfen.game.sim.motion.WalkSystem;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.BehaviourState.Stance;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Plane;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A creature that patrols, goes for the hero on sight, and gives up when it has lost sight for a while. */
public record HunterSystem(
        World world, WalkSystem walker, PathFinder paths, Vision vision, ChargeAttack charging, HealthSystem healthSystem) {
    private static final int LOOK_EVERY = 6;
    private static final int REPLAN_EVERY = 30;
    private static final int STARTLED_FOR = Ticks.of(0.5);
    private static final int PAUSE_AT_STOP = Ticks.of(0.8);
    private static final int BETWEEN_TOUCHES = Ticks.of(1.2);
    private static final float TOUCHING = 0.08f;
    private static final float KNOCK_BACK = 7;
    private static final float GLANCE = 1.1f;

    public void step(Thing thing, Behaviour.Hunt hunt) {
        BehaviourState.Hunter mind = (BehaviourState.Hunter) thing.state();
        if (world.isStill(thing)) {
            boolean attacking = mind.stance() != Stance.PATROLLING;
            walker.walk(thing.withState(attacking ? search(mind, hunt) : mind), Vec3.ZERO);
            return;
        }
        if ((world.tick + thing.id()) % LOOK_EVERY == 0) {
            mind = look(thing, mind, hunt);
        }
        switch (mind.stance()) {
            case PATROLLING -> patrol(thing, mind, hunt);
            case STARTLED ->
                walker.face(
                        thing.withState(isOver(mind) ? mind.in(Stance.CHASING, thinkAgain(hunt)) : mind),
                        angleTo(thing, mind.quarry()));
            case CHASING -> chase(thing, mind, hunt);
            case SEARCHING ->
                walker.face(
                        thing.withState(isOver(mind) ? mind.in(Stance.PATROLLING, world.tick) : mind),
                        glance(thing, mind));
            case DAZED ->
                walker.walk(
                        thing.withState(
                                isOver(mind)
                                        ? search(mind, hunt).after(world.hero().position())
                                        : mind),
                        Vec3.ZERO);
            case WINDING_UP, CHARGING -> charging.step(thing, mind, hunt);
        }
        touch(world.things.find(thing.id()), hunt);
    }

    private BehaviourState.Hunter look(Thing thing, BehaviourState.Hunter mind, Behaviour.Hunt hunt) {
        boolean busy =
                mind.stance() == Stance.WINDING_UP || mind.stance() == Stance.CHARGING || mind.stance() == Stance.DAZED;
        if (busy || !vision.seesHero(thing, hunt, mind.stance() != Stance.PATROLLING)) {
            return mind;
        }
        BehaviourState.Hunter seeing = mind.after(world.hero().position());
        if (mind.stance() == Stance.CHASING) {
            return seeing.until(thinkAgain(hunt));
        }
        if (mind.stance() == Stance.STARTLED) {
            return seeing;
        }
        world.events.add(new SimEvent.Noticed(thing));
        Behaviour.Charge charge = hunt.charge();
        return charge == null
                ? seeing.in(Stance.STARTLED, world.tick + STARTLED_FOR)
                : charging.windUp(thing, seeing, charge);
    }

    private void patrol(Thing thing, BehaviourState.Hunter given, Behaviour.Hunt hunt) {
        List<Tile> route = route(thing, given);
        Tile stop = route.get(Math.floorMod(given.stop(), route.size()));
        BehaviourState.Hunter mind =
                isOver(given) ? given.along(paths.toward(thing, stop)).until(thinkAgain(hunt)) : given;
        List<Tile> path = PathSteering.left(thing, mind.path());
        if (path.isEmpty() && !mind.path().isEmpty() && route.size() > 1) {
            mind = mind.forNextStop().until(world.tick + PAUSE_AT_STOP);
        }
        if (path.isEmpty()) {
            walker.face(
                    thing.withState(mind.along(path)),
                    route.size() > 1 ? thing.facing() : mind.post().facing());
        } else {
            walker.steer(
                    thing.withState(mind.along(path)),
                    PathSteering.way(thing, path).times(hunt.walk()));
        }
    }

    /** A route of one stop is walked to and from the post. */
    private List<Tile> route(Thing thing, BehaviourState.Hunter mind) {
        List<Tile> route = world.wiring(thing).route();
        return route.size() > 1
                ? route
                : Stream.concat(route.stream(), Stream.of(mind.post().tile()))
                        .distinct()
                        .toList();
    }

    /** If it cannot get at the hero, it waits as near as it can. */
    private void chase(Thing thing, BehaviourState.Hunter mind, Behaviour.Hunt hunt) {
        if (isOver(mind)) {
            walker.walk(thing.withState(search(mind, hunt)), Vec3.ZERO);
            return;
        }
        Tile goal = Tile.at(mind.quarry());
        boolean replan = (world.tick + thing.id()) % (mind.path().isEmpty() ? LOOK_EVERY * 2 : REPLAN_EVERY) == 0;
        List<Tile> path = PathSteering.left(thing, replan ? paths.toward(thing, goal) : mind.path());
        boolean pouncing = path.size() <= 1
                && Math.abs(mind.quarry().y() - thing.position().y()) < 0.5f
                && paths.canStep(thing, goal);
        Vec3 toQuarry = Plane.between(thing.position(), mind.quarry());
        Vec3 way = pouncing ? (toQuarry.length() > 0.2f ? toQuarry.unit() : Vec3.ZERO) : PathSteering.way(thing, path);
        if (way.length() == 0) {
            walker.face(thing.withState(mind.along(path)), angleTo(thing, mind.quarry()));
        } else {
            walker.steer(thing.withState(mind.along(path)), way.times(hunt.chase()));
        }
    }

    private BehaviourState.Hunter search(BehaviourState.Hunter mind, Behaviour.Hunt hunt) {
        return mind.in(Stance.SEARCHING, thinkAgain(hunt));
    }

    /** To one side of where the hero was, and then the other. */
    private float glance(Thing thing, BehaviourState.Hunter mind) {
        int phase = (mind.until() - world.tick) / Ticks.of(0.8) % 3;
        return angleTo(thing, mind.quarry()) + (phase == 0 ? 0 : phase == 1 ? GLANCE : -GLANCE);
    }

    private void touch(@Nullable Thing thing, Behaviour.Hunt hunt) {
        if (thing == null
                || !(thing.state() instanceof BehaviourState.Hunter mind)
                || world.tick < mind.harmless()
                || hunt.touch() == 0
                || world.outcome != Outcome.PLAYING) {
            return;
        }
        Thing hero = world.hero();
        Vec3 away = Plane.between(thing.position(), hero.position());
        if (away.length() < thing.radius() + hero.radius() + TOUCHING
                && Math.abs(hero.position().y() - thing.position().y()) < 0.5f) {
            world.put(thing.withState(mind.in(Stance.STARTLED, world.tick + BETWEEN_TOUCHES)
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

    private int thinkAgain(Behaviour.Hunt hunt) {
        return world.tick + Ticks.of(hunt.thinks());
    }

    private boolean isOver(BehaviourState.Hunter mind) {
        return world.tick >= mind.until();
    }
}
