package dev.emberfen.game.solver.forecast;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/**
 * What an action does at first hand. What follows from that is the puzzle, and is left out.
 *
 * @param from where the hero stands to do it
 * @param to where it lands
 * @param area the middle of each tile that it covers
 * @param touched the ids of the things that it reaches
 * @param loads each state that a missile picks up on its way, and then each place where it passes one on
 * @param losses each state that it takes from a thing
 */
public record Forecast(
        Vec3 from,
        Vec3 to,
        List<Vec3> area,
        Set<Integer> touched,
        List<Stop> stops,
        List<Load> loads,
        List<Loss> losses) {
    public static final Forecast NONE =
            new Forecast(Vec3.ZERO, Vec3.ZERO, List.of(), Set.of(), List.of(), List.of(), List.of());

    /** How far a thing must come back to have bounced. */
    private static final float LEAST_REBOUND = 0.4f;

    /** A state that a recipe uses up, the id of the thing that held it, and whether the thing goes with it. */
    public record Loss(Buff state, int thing, boolean fatal) {}

    /** A state, and where it is picked up or passed on. */
    public record Load(Buff state, Vec3 at) {}

    /**
     * Where a thing that the action moves comes to rest.
     *
     * @param trail points on its way, of which the last is where it stops
     * @param states those that it holds there, as a cloud blown onto water is wet
     * @param lost whether it falls out of the world there, or breaks on landing
     * @param dud whether it is gone with no blast or splash of its own
     */
    public record Stop(Thing thing, List<Vec3> trail, List<Buff> states, boolean lost, boolean dud) {
        /** Where it runs into something and comes back. */
        public Optional<Vec3> rebound() {
            ToDoubleFunction<Vec3> gone = point -> GroundMath.distance(trail.get(0), point);
            return trail.stream()
                    .max(Comparator.comparingDouble(gone))
                    .filter(furthest -> gone.applyAsDouble(furthest) > gone.applyAsDouble(at()) + LEAST_REBOUND);
        }

        public Vec3 at() {
            return trail.get(trail.size() - 1);
        }
    }
}
