package dev.emberfen.game.feature.adventure;

import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.MachineState;

/** Whether a thing that is kept can be had, and whether the hero has it. */
record KeepState(boolean on, boolean isTaken) implements MachineState {
    static final StateCodec<KeepState> CODEC = StateCodec.of(
            KeepState.class,
            (state, out) -> out.flag("on", state.on).flag("taken", state.isTaken),
            in -> new KeepState(in.flag("on"), in.flag("taken")));

    @Override
    public KeepState switched(boolean to) {
        return new KeepState(to, isTaken);
    }
}
