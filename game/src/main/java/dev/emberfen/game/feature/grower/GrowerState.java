package dev.emberfen.game.feature.grower;

import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.MachineState;

/** Whether a grower is powered, and the tick at which it next grows, or 0 if it is not counting. */
public record GrowerState(boolean on, int due) implements MachineState {
    static final StateCodec<GrowerState> CODEC = StateCodec.of(
            GrowerState.class,
            (state, out) -> out.flag("on", state.on).integer("due", state.due),
            in -> new GrowerState(in.flag("on"), in.integer("due")));

    @Override
    public GrowerState switched(boolean to) {
        return new GrowerState(to, due);
    }
}
