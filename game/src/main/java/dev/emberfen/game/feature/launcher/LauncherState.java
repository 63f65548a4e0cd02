package dev.emberfen.game.feature.launcher;

import dev.emberfen.game.sim.codec.Codecs;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.MachineState;
import java.util.List;

/**
 * A launcher's power, timer and missiles.
 *
 * @param due the tick of its next shot, or 0 if it is not counting
 * @param made the ids of what it has launched, oldest first
 */
record LauncherState(boolean on, int due, List<Integer> made) implements MachineState {
    static final StateCodec<LauncherState> CODEC = StateCodec.of(
            LauncherState.class,
            (state, out) -> out.flag("on", state.on).integer("due", state.due).list("made", Codecs.INT, state.made),
            in -> new LauncherState(in.flag("on"), in.integer("due"), in.list("made", Codecs.INT)));

    @Override
    public LauncherState switched(boolean to) {
        return new LauncherState(to, due, made);
    }

    LauncherState dueAt(int tick) {
        return new LauncherState(on, tick, made);
    }
}
