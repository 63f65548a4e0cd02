package dev.emberfen.game.solver.forecast;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;
import java.util.Set;

/**
 * What an action does at first hand. What follows from that is the puzzle, and is left out.
 *
 * @param from where the hero stands to do it
 * @param to where it lands
 * @param area the middle of each tile that it covers
 * @param touched the ids of the things that it reaches
 * @param loads each state that a missile picks up on its way
 */
public record Forecast(Vec3 from, Vec3 to, List<Vec3> area, Set<Integer> touched, List<Stop> stops, List<Load> loads) {
    public static final Forecast NONE = new Forecast(Vec3.ZERO, Vec3.ZERO, List.of(), Set.of(), List.of(), List.of());

    /** A state, and where it is picked up. */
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
        public Vec3 at() {
            return trail.get(trail.size() - 1);
        }
    }
}
