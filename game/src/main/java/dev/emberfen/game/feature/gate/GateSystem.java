package dev.emberfen.game.feature.gate;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.grid.Clearance;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.motion.SlideSystem;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SlideCause;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.Comparator;
import java.util.Optional;

/** Sinks a gate while it is powered. It shuts fast, as soon as it has pushed out what is in it. */
public record GateSystem(World world, Footing footing, Clearance clearance, SlideSystem slides)
        implements BehaviourSystem<Gate> {
    private static final float OPEN_PER_TICK = 1f / Ticks.of(0.35);
    private static final float SHUT_PER_TICK = 1f / Ticks.of(0.12);
    private static final float EJECT_DISTANCE_PER_TICK = 0.2f;
    private static final int EJECT_TICKS = 6;

    /** A gate that is powered is open from the start, with what was stacked on it inside. */
    @Override
    public void start(Thing gate, Gate behaviour) {
        GateState state = gate.state(GateState.class);
        if (state.on()) {
            world.put(gate.withState(state.opened(1)));
            world.refreshSight(gate.tile());
            world.things.on(gate.tile()).stream()
                    .filter(above -> above.position().y() > gate.top() - 0.01f)
                    .forEach(above ->
                            world.put(above.moved(above.position().plus(0, -gate.height(), 0), above.motion())));
        }
    }

    @Override
    public void tick(Thing gate, Gate behaviour) {
        GateState state = gate.state(GateState.class);
        if (state.on() && state.open() < 1) {
            world.wakeAbove(gate);
            world.put(gate.withState(state.opened(Math.min(1, state.open() + OPEN_PER_TICK))));
        } else if (!state.on() && state.open() > 0 && clear(gate)) {
            world.put(gate.withState(state.opened(Math.max(0, state.open() - SHUT_PER_TICK))));
        }
    }

    /**
     * Pushes things out of the gate, and returns whether nothing solid is left. A thing that cannot leave keeps it
     * open.
     */
    private boolean clear(Thing gate) {
        boolean clear = true;
        for (Thing each : world.things.around(gate.position(), 1)) {
            Thing thing = world.things.get(each.id());
            if (isInside(gate, thing)) {
                boolean bodiless = thing.type().body() == null;
                clear &= bodiless;
                // A bodiless thing does not hold the gate open, so it is ejected without waiting for its slide to end.
                if (!(thing.motion() instanceof Motion.Sliding) || (bodiless && isHeadingInto(gate, thing))) {
                    exitDirection(gate, thing)
                            .ifPresent(direction -> eject(thing, gate.tile().next(direction), direction));
                }
            }
        }
        return clear;
    }

    private boolean isInside(Thing gate, Thing thing) {
        boolean movable = thing.type().walks()
                || thing.type().has(Behaviour.Drifter.class)
                || (thing.is(Body::isLoose)
                        && !(thing.motion() instanceof Motion.Carried || thing.motion() instanceof Motion.Fixed));
        float above = thing.position().y() - gate.position().y();
        return movable
                && above > -Footing.STEP_UP
                && above < requireNonNull(gate.type().body()).height() - 0.1f
                && (isHeadingInto(gate, thing)
                        || footing.outline(gate)
                                .get(0)
                                .touches(thing.position(), Math.max(0.01f, thing.radius() - 0.03f)));
    }

    /** A slide cannot be stopped, so a thing that is sliding in counts as inside. */
    private static boolean isHeadingInto(Thing gate, Thing thing) {
        return thing.destination().equals(gate.tile());
    }

    /** The nearest side with room, preferring one with a floor. From the exact centre, the side that the gate faces. */
    private Optional<Direction> exitDirection(Thing gate, Thing thing) {
        Vec3 offset = GroundMath.between(gate.position(), thing.position())
                .plus(GroundMath.heading(gate.facing()).times(0.01f));
        return Direction.ALL.stream()
                .filter(direction -> hasRoom(thing, gate.tile().next(direction)))
                .max(Comparator.comparing((Direction direction) ->
                                Float.isFinite(footing.floor(gate.tile().next(direction), thing.position(), thing)))
                        .thenComparingDouble(direction -> offset.dot(direction.vector())));
    }

    private boolean hasRoom(Thing thing, Tile tile) {
        if (thing.type().body() == null) {
            return clearance.hasRoomToDrift(thing, tile);
        }
        boolean ground = !footing.isBlocked(tile, thing.position(), thing);
        // A walker that is already on that side fits there.
        return thing.motion() instanceof Motion.Walking
                ? ground && (thing.tile().equals(tile) || clearance.hasRoom(thing, tile))
                : clearance.hasRoom(thing, tile);
    }

    private void eject(Thing thing, Tile to, Direction direction) {
        if (thing.motion() instanceof Motion.Walking) {
            Vec3 displacement = thing.tile().equals(to)
                    ? direction.vector().times(EJECT_DISTANCE_PER_TICK / 4)
                    : GroundMath.between(thing.position(), to.centre(0)).unit().times(EJECT_DISTANCE_PER_TICK);
            world.put(thing.moved(thing.position().plus(displacement), new Motion.Walking(Vec3.ZERO)));
        } else {
            slides.start(thing, to, EJECT_TICKS, new SlideCause.Placed());
        }
    }
}
