package dev.emberfen.game.feature.gate;

import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.MachineState;

/** Whether a gate is powered, and how far it has sunk, from 0 to 1. */
public record GateState(boolean on, float open) implements MachineState {
    static final StateCodec<GateState> CODEC = StateCodec.of(
            GateState.class,
            (state, out) -> out.flag("on", state.on).number("open", state.open),
            in -> new GateState(in.flag("on"), in.number("open", 0, 1)));

    @Override
    public GateState switched(boolean to) {
        return new GateState(to, open);
    }

    @Override
    public float sunkFraction() {
        return open;
    }

    GateState opened(float to) {
        return new GateState(on, to);
    }
}
