package dev.emberfen.game.sim;

import dev.emberfen.game.sim.state.Command;
import java.util.List;

/** A moment of a simulation: its last keyframe, and the commands since. It is good for any simulation of its level. */
public record SimSnapshot(Keyframe keyframe, List<Command> commands) {
    public SimSnapshot {
        commands = List.copyOf(commands);
    }

    public int tick() {
        return keyframe.tick() + commands.size();
    }
}
