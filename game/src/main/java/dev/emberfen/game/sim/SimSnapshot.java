package dev.emberfen.game.sim;

import dev.emberfen.elements.Snapshot;
import java.util.List;

/** A moment of a simulation: its last keyframe, and the commands since. It is good for any simulation of its level. */
public final class SimSnapshot {
    /** All state at a tick that is a multiple of {@link Ticks#PER_KEYFRAME}. It shares what has not changed. */
    record Keyframe(int tick, long random, Outcome outcome, Things.Frozen things, Snapshot elements) {}

    final Keyframe keyframe;
    final List<Command> commands;

    SimSnapshot(Keyframe keyframe, List<Command> commands) {
        this.keyframe = keyframe;
        this.commands = List.copyOf(commands);
    }

    public int tick() {
        return keyframe.tick() + commands.size();
    }
}
