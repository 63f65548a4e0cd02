package dev.emberfen.game.feature.windfall;

import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.BehaviourState;

/**
 * The state of a prop in the air.
 *
 * @param factor what its table's values are multiplied by
 * @param gravity its own gravity, so that a faster prop follows the same path in less time
 * @param spawnTick the tick at which it appeared
 * @param dropping whether it has touched the ceiling, and so falls straight
 */
public record PropState(float factor, float gravity, int spawnTick, boolean dropping) implements BehaviourState {
    private static final float MAX_MAGNITUDE = 1000;

    static final StateCodec<PropState> CODEC = StateCodec.of(
            PropState.class,
            (state, out) -> out.number("factor", state.factor)
                    .number("gravity", state.gravity)
                    .integer("born", state.spawnTick)
                    .flag("dropping", state.dropping),
            in -> new PropState(
                    in.number("factor", -MAX_MAGNITUDE, MAX_MAGNITUDE),
                    in.number("gravity", -MAX_MAGNITUDE, MAX_MAGNITUDE),
                    in.integer("born"),
                    in.flag("dropping")));
}
