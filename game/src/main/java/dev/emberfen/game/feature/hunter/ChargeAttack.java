package dev.emberfen.game.feature.hunter;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.feature.hunter.HunterState.Stance;
import dev.emberfen.game.sim.motion.Ramming;
import dev.emberfen.game.sim.motion.WalkSystem;
import dev.emberfen.game.sim.state.Plane;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;

/** A hunter's charge: a warning, in which its line is already fixed, and then a straight run. */
public record ChargeAttack(World world, WalkSystem walker, Ramming ramming) {
    /** Within about eight degrees of a line of the grid it keeps to that, so that luring it takes no precision. */
    private static final float IN_LINE = 0.99f;

    private static final float LEAD = 0.05f;
    /** For how long it leans on what is in its way, which may yet give. */
    private static final int HELD_UP = 8;

    private static final int DAZED_FOR = Ticks.of(2);

    HunterState windUp(Thing thing, HunterState state, Hunter.Charge charge) {
        Vec3 seen = Plane.between(thing.position(), state.quarry()).unit();
        Vec3 line = Direction.nearest(seen.x(), seen.z()).vector();
        Vec3 way = seen.dot(line) > IN_LINE ? line : seen;
        return state.in(Stance.WINDING_UP, world.tick + Ticks.of(charge.windUp()))
                .after(thing.position().plus(way.times(charge.distance())));
    }

    void step(Thing thing, HunterState state, Hunter hunt) {
        Hunter.Charge charge = hunt.charge();
        Vec3 way = Plane.between(thing.position(), state.quarry());
        boolean over = world.tick >= state.until();
        if (charge == null || (state.stance() == Stance.CHARGING && (over || way.length() < 0.2f))) {
            walker.move(
                    thing.withState(
                            state.in(Stance.DAZED, world.tick + DAZED_FOR).harmlessUntil(world.tick + DAZED_FOR)),
                    Vec3.ZERO);
        } else if (state.stance() == Stance.CHARGING) {
            run(thing, state, way.unit().times(charge.speed()), charge.impact());
        } else if (over) {
            int end = world.tick + Ticks.of(charge.distance() / charge.speed()) + HELD_UP;
            world.put(thing.withState(state.in(Stance.CHARGING, end).harmlessUntil(end + 1)));
            world.events.add(new HunterEvent.Charged(thing));
        } else {
            walker.face(thing.withState(state), Plane.angle(way));
        }
    }

    private void run(Thing thing, HunterState state, Vec3 velocity, int impact) {
        ramming.ahead(thing, velocity, LEAD, impact);
        walker.move(thing.withState(state), velocity);
        Thing moved = world.things.find(thing.id());
        boolean stopped = moved != null
                && Plane.distance(thing.position(), moved.position()) < 0.4f * velocity.length() * Ticks.SECONDS;
        if (moved != null && stopped && state.until() > world.tick + HELD_UP) {
            world.put(moved.withState(state.until(world.tick + HELD_UP)));
            world.events.add(new SimEvent.Bumped(moved, velocity.length()));
        }
    }
}
