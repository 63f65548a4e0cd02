package dev.emberfen.game.feature.hunter;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.feature.hunter.HunterState.Stance;
import dev.emberfen.game.sim.motion.Ramming;
import dev.emberfen.game.sim.motion.WalkSystem;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;

/** A hunter's charge: a warning, in which its line is already fixed, and then a straight run. */
public record ChargeAttack(World world, WalkSystem walker, Ramming ramming) {
    /** A charge within about eight degrees of a grid line snaps to it, so that luring one takes no precision. */
    private static final float GRID_SNAP_COSINE = 0.99f;

    private static final float RAMMING_LEAD_SECONDS = 0.05f;
    /** How long it keeps pushing against an obstacle, which may still break. */
    private static final int BLOCKED_TICKS = 8;

    private static final float MAX_HASTENED_SPEED = 12;
    private static final int DAZED_TICKS = Ticks.of(2);

    HunterState windUp(Thing thing, HunterState state, Hunter.Charge charge) {
        Vec3 seen = GroundMath.between(thing.position(), state.target()).unit();
        Vec3 line = Direction.nearest(seen.x(), seen.z()).vector();
        Vec3 direction = seen.dot(line) > GRID_SNAP_COSINE ? line : seen;
        return state.withStance(Stance.WINDING_UP, world.tick + Ticks.of(charge.windUp()))
                .withTarget(thing.position().plus(direction.times(charge.distance())));
    }

    void step(Thing thing, HunterState state, Hunter hunter) {
        Hunter.Charge charge = hunter.charge();
        Vec3 direction = GroundMath.between(thing.position(), state.target());
        boolean over = world.tick >= state.until();
        if (charge == null || (state.stance() == Stance.CHARGING && (over || direction.length() < 0.2f))) {
            walker.move(
                    thing.withState(state.withStance(Stance.DAZED, world.tick + DAZED_TICKS)
                            .harmlessUntil(world.tick + DAZED_TICKS)),
                    Vec3.ZERO);
        } else if (state.stance() == Stance.CHARGING) {
            run(thing, state, direction.unit().times(speedOf(thing, charge)), charge.impact());
        } else if (over) {
            int end = world.tick + Ticks.of(charge.distance() / speedOf(thing, charge)) + BLOCKED_TICKS;
            world.put(thing.withState(state.withStance(Stance.CHARGING, end).harmlessUntil(end + 1)));
            world.events.add(new HunterEvent.Charged(thing));
        } else {
            walker.face(thing.withState(state), GroundMath.angle(direction));
        }
    }

    /** Never so fast that it could pass through a thing in one tick. */
    private float speedOf(Thing thing, Hunter.Charge charge) {
        return Math.min(Math.max(MAX_HASTENED_SPEED, charge.speed()), charge.speed() * world.speedFactor(thing));
    }

    private void run(Thing thing, HunterState state, Vec3 velocity, int impact) {
        ramming.hitAhead(thing, velocity, RAMMING_LEAD_SECONDS, impact);
        walker.move(thing.withState(state), velocity);
        Thing moved = world.things.find(thing.id());
        boolean stopped = moved != null
                && GroundMath.distance(thing.position(), moved.position()) < 0.4f * velocity.length() * Ticks.SECONDS;
        if (moved != null && stopped && state.until() > world.tick + BLOCKED_TICKS) {
            world.put(moved.withState(state.until(world.tick + BLOCKED_TICKS)));
            world.events.add(new SimEvent.Bumped(moved, velocity.length()));
        }
    }
}
