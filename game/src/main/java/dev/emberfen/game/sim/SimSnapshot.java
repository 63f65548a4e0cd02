package dev.emberfen.game.sim;

import dev.emberfen.game.sim.state.Command;
import java.util.List;

/**
 * Any moment of a simulation, stored as its last keyframe and the commands since. It can be restored into any
 * simulation of the same level.
 */
public record SimSnapshot(Keyframe keyframe, List<Command> commands) {
    public SimSnapshot {
        commands = List.copyOf(commands);
    }

    public int tick() {
        return keyframe.tick() + commands.size();
    }
}
