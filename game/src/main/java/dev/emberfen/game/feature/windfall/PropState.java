package dev.emberfen.game.feature.windfall;

import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.BehaviourState;

/**
 * What a prop in the air remembers.
 *
 * @param factor what its table's values are multiplied by
 * @param gravity its own, so that a quicker prop takes the same way in less time
 * @param born the tick at which it appeared
 * @param dropping whether it has touched the ceiling, and so falls straight
 */
public record PropState(float factor, float gravity, int born, boolean dropping) implements BehaviourState {
    private static final float LARGEST = 1000;

    static final StateCodec<PropState> CODEC = StateCodec.of(
            PropState.class,
            (state, out) -> out.number("factor", state.factor)
                    .number("gravity", state.gravity)
                    .whole("born", state.born)
                    .flag("dropping", state.dropping),
            in -> new PropState(
                    in.number("factor", -LARGEST, LARGEST),
                    in.number("gravity", -LARGEST, LARGEST),
                    in.whole("born"),
                    in.flag("dropping")));
}
