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
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The AI of an enemy that patrols, attacks the hero on sight, and gives up when it has lost sight for a while. */
public record HunterSystem(
        World world,
        WalkSystem walker,
        PathFinder paths,
        Vision vision,
        ChargeAttack charging,
        HealthSystem healthSystem)
        implements BehaviourSystem<Hunter> {
    private static final int LOOK_INTERVAL = 6;
    private static final int REPLAN_INTERVAL = 30;
    private static final int STARTLED_TICKS = Ticks.of(0.5);
    private static final int STOP_PAUSE_TICKS = Ticks.of(0.8);
    private static final int TOUCH_COOLDOWN = Ticks.of(1.2);
    private static final float CONTACT_MARGIN = 0.08f;
    private static final float KNOCKBACK_SPEED = 7;
    private static final float GLANCE_ANGLE = 1.1f;

    @Override
    public boolean threatens(Thing thing, Hunter hunter, Thing other, Vec3 at) {
        return other.id() == world.heroId
                && hunter.touchDamage() > 0
                && thing.position().minus(at).length() < thing.radius() + other.radius() + 2 * Hazards.MARGIN
                && !world.isImmobilised(thing);
    }

    @Override
    public void tick(Thing thing, Hunter hunter) {
        HunterState state = thing.state(HunterState.class);
        if (world.isImmobilised(thing)) {
            boolean attacking = state.stance() != Stance.PATROLLING;
            walker.walk(thing.withState(attacking ? search(state, hunter) : state), Vec3.ZERO);
            return;
        }
        if ((world.tick + thing.id()) % LOOK_INTERVAL == 0) {
            state = look(thing, state, hunter);
        }
        switch (state.stance()) {
            case PATROLLING -> patrol(thing, state, hunter);
            case STARTLED ->
                walker.face(
                        thing.withState(
                                isOver(state) ? state.withStance(Stance.CHASING, nextDecisionTick(hunter)) : state),
                        angleTo(thing, state.target()));
            case CHASING -> chase(thing, state, hunter);
            case SEARCHING ->
                walker.face(
                        thing.withState(isOver(state) ? state.withStance(Stance.PATROLLING, world.tick) : state),
                        glanceAngle(thing, state));
            case DAZED ->
                walker.walk(
                        thing.withState(
                                isOver(state)
                                        ? search(state, hunter)
                                                .withTarget(world.hero().position())
                                        : state),
                        Vec3.ZERO);
            case WINDING_UP, CHARGING -> charging.step(thing, state, hunter);
        }
        applyTouchDamage(world.things.find(thing.id()), hunter);
    }

    private HunterState look(Thing thing, HunterState state, Hunter hunter) {
        boolean busy = state.stance() == Stance.WINDING_UP
                || state.stance() == Stance.CHARGING
                || state.stance() == Stance.DAZED;
        if (busy || !seesHero(thing, hunter)) {
            return state;
        }
        HunterState seeing = state.withTarget(world.hero().position());
        if (state.stance() == Stance.CHASING) {
            return seeing.until(nextDecisionTick(hunter));
        }
        if (state.stance() == Stance.STARTLED) {
            return seeing;
        }
        world.events.add(new HunterEvent.Noticed(thing));
        Hunter.Charge charge = hunter.charge();
        return charge == null
                ? seeing.withStance(Stance.STARTLED, world.tick + STARTLED_TICKS)
                : charging.windUp(thing, seeing, charge);
    }

    private boolean seesHero(Thing thing, Hunter hunter) {
        return world.outcome == Outcome.PLAYING
                && new FieldOfView(vision, thing, hunter).covers(world.hero().position());
    }

    private void patrol(Thing thing, HunterState given, Hunter hunter) {
        List<Tile> route = route(thing, given);
        Tile stop = route.get(Math.floorMod(given.stop(), route.size()));
        HunterState state =
                isOver(given) ? given.withPath(paths.toward(thing, stop)).until(nextDecisionTick(hunter)) : given;
        List<Tile> path = PathSteering.remaining(thing, state.path());
        if (path.isEmpty() && !state.path().isEmpty() && route.size() > 1) {
            state = state.forNextStop().until(world.tick + STOP_PAUSE_TICKS);
        }
        if (path.isEmpty()) {
            walker.face(
                    thing.withState(state.withPath(path)),
                    route.size() > 1 ? thing.facing() : state.post().facing());
        } else {
            walker.steer(
                    thing.withState(state.withPath(path)),
                    PathSteering.direction(thing, path).times(hunter.walk()));
        }
    }

    /** A route of one stop is walked to and from the post. */
    private List<Tile> route(Thing thing, HunterState state) {
        List<Tile> route = thing.type().route();
        Tile post = state.post().tile();
        return route.size() > 1
                ? route
                : route.isEmpty() || route.get(0).equals(post) ? List.of(post) : List.of(route.get(0), post);
    }

    /** If it cannot get at the hero, it waits as near as it can. */
    private void chase(Thing thing, HunterState state, Hunter hunter) {
        if (isOver(state)) {
            walker.walk(thing.withState(search(state, hunter)), Vec3.ZERO);
            return;
        }
        if (world.hero().position().minus(thing.position()).length() < hunter.heel()) {
            walker.face(thing.withState(state.withPath(List.of())), angleTo(thing, state.target()));
            return;
        }
        Tile goal = Tile.at(state.target());
        boolean replan =
                (world.tick + thing.id()) % (state.path().isEmpty() ? LOOK_INTERVAL * 2 : REPLAN_INTERVAL) == 0;
        List<Tile> path = PathSteering.remaining(thing, replan ? paths.toward(thing, goal) : state.path());
        boolean goesStraight = path.size() <= 1
                && Math.abs(state.target().y() - thing.position().y()) < 0.5f
                && paths.canStep(thing, goal);
        Vec3 toTarget = GroundMath.between(thing.position(), state.target());
        Vec3 direction = goesStraight
                ? (toTarget.length() > 0.2f ? toTarget.unit() : Vec3.ZERO)
                : PathSteering.direction(thing, path);
        if (direction.length() == 0) {
            walker.face(thing.withState(state.withPath(path)), angleTo(thing, state.target()));
        } else {
            walker.steer(thing.withState(state.withPath(path)), direction.times(hunter.chase()));
        }
    }

    private HunterState search(HunterState state, Hunter hunter) {
        return state.withStance(Stance.SEARCHING, nextDecisionTick(hunter));
    }

    /** The angle at which it looks while searching: to each side of where the hero was, in turn. */
    private float glanceAngle(Thing thing, HunterState state) {
        int phase = (state.until() - world.tick) / Ticks.of(0.8) % 3;
        return angleTo(thing, state.target()) + (phase == 0 ? 0 : phase == 1 ? GLANCE_ANGLE : -GLANCE_ANGLE);
    }

    private void applyTouchDamage(@Nullable Thing thing, Hunter hunter) {
        if (thing == null) {
            return;
        }
        HunterState state = thing.state(HunterState.class);
        if (world.tick < state.harmlessUntil() || hunter.touchDamage() == 0 || world.outcome != Outcome.PLAYING) {
            return;
        }
        Thing hero = world.hero();
        Vec3 away = GroundMath.between(thing.position(), hero.position());
        if (away.length() < thing.radius() + hero.radius() + CONTACT_MARGIN
                && Math.abs(hero.position().y() - thing.position().y()) < 0.5f) {
            world.put(thing.withState(state.withStance(Stance.STARTLED, world.tick + TOUCH_COOLDOWN)
                    .withTarget(hero.position())
                    .harmlessUntil(world.tick + TOUCH_COOLDOWN)));
            if (hero.motion() instanceof Motion.Walking) {
                world.put(hero.moved(
                        hero.position(), new Motion.Walking(away.unit().times(KNOCKBACK_SPEED))));
            }
            healthSystem.hurt(hero.id(), hunter.touchDamage());
        }
    }

    private static float angleTo(Thing thing, Vec3 point) {
        Vec3 direction = GroundMath.between(thing.position(), point);
        return direction.length() > 0.25f ? GroundMath.angle(direction) : thing.facing();
    }

    private int nextDecisionTick(Hunter hunter) {
        return world.tick + Ticks.of(hunter.thinkSeconds());
    }

    private boolean isOver(HunterState state) {
        return world.tick >= state.until();
    }
}
