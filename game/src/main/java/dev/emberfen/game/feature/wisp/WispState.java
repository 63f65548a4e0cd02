package dev.emberfen.game.feature.wisp;

import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.MachineState;
import java.util.Optional;

/** Whether a wisp's cage is open, and whether the hero has it. */
public record WispState(boolean on, boolean caught) implements MachineState {
    static final StateCodec<WispState> CODEC = StateCodec.of(
            WispState.class,
            (state, out) -> out.flag("on", state.on).flag("caught", state.caught),
            in -> new WispState(in.flag("on"), in.flag("caught")));

    @Override
    public WispState switched(boolean to) {
        return new WispState(to, caught);
    }

    @Override
    public boolean isTaken() {
        return caught;
    }

    @Override
    public Optional<String> searchFact() {
        return caught ? Optional.of("caught") : Optional.empty();
    }
}
