package dev.emberfen.game.solver.forecast;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Follows one thing that an action has touched, until it first comes to rest. */
final class MotionWatcher {
    private static final int REST_TICKS = 12;
    private static final float STILL = 0.002f;
    private static final float TRAIL_STEP = 0.3f;
    private static final float LEAST_MOVE = 0.25f;

    /** A fall out of the world is marked this far below where it began, not at the bottom. */
    private static final float FALL_SHOWN = 0.5f;

    private final Thing thing;
    private final boolean handled;
    private final List<Vec3> trail = new ArrayList<>();
    private List<Buff> states;
    private Vec3 at;
    private boolean wasMoving;
    private int stillTicks;
    private boolean gone;
    private boolean wentOff;
    private boolean lost;

    /** {@code handled} is whether the hero threw, dropped or pushed it. */
    MotionWatcher(SimView sim, Thing thing, boolean handled) {
        states = sim.has(thing) ? sim.states(thing) : List.of();
        this.thing = thing;
        this.handled = handled;
        at = thing.position();
        trail.add(at);
    }

    void observe(SimView sim, List<SimEvent> events) {
        if (isOver()) {
            return;
        }
        wentOff |= events.stream()
                .anyMatch(event ->
                        event instanceof SimEvent.Delivered && event.thing().id() == thing.id());
        for (SimEvent event : events) {
            if (event instanceof SimEvent.Removed removed && event.thing().id() == thing.id()) {
                end(removed, sim.level().terrain());
                return;
            }
        }
        Thing now = sim.latest(thing);
        states = sim.has(now) ? sim.states(now) : states;
        // A creature's own steps are no part of it.
        boolean moved = (wasMoving || now.isMovingPassively())
                && now.position().minus(at).length() > STILL;
        wasMoving = now.isMovingPassively();
        stillTicks = moved ? 0 : stillTicks + 1;
        if (moved) {
            at = now.position();
            if (at.minus(trail.get(trail.size() - 1)).length() > TRAIL_STEP) {
                trail.add(at);
            }
        }
    }

    private void end(SimEvent.Removed removed, Terrain terrain) {
        gone = true;
        boolean fell = removed.cause() == SimEvent.RemovalCause.FALLEN;
        lost = fell || (handled && removed.cause() != SimEvent.RemovalCause.SPENT);
        while (fell && trail.size() > 1 && isFarBelow(trail.get(trail.size() - 1), terrain)) {
            at = trail.remove(trail.size() - 1);
        }
    }

    private boolean isFarBelow(Vec3 point, Terrain terrain) {
        Tile tile = Tile.at(point);
        return point.y() < Math.min(thing.position().y(), terrain.level(tile.x(), tile.y())) - FALL_SHOWN;
    }

    boolean isOver() {
        return gone || stillTicks >= REST_TICKS;
    }

    /** Empty if it stays where it is, or is still on its way. */
    Optional<Forecast.Stop> stop() {
        boolean moved = handled || at.minus(thing.position()).length() > LEAST_MOVE;
        return isOver() && moved
                ? Optional.of(new Forecast.Stop(
                        thing, Stream.concat(trail.stream(), Stream.of(at)).toList(), states, lost, gone && !wentOff))
                : Optional.empty();
    }
}
