package dev.emberfen.game.sim;

import dev.emberfen.game.sim.state.World;

/** Lets a test set a world up in ways that no command can. */
public final class WorldAccess {
    private WorldAccess() {}

    public static World worldOf(Simulation sim) {
        return sim.world;
    }

    public static CoreSystems coreOf(Simulation sim) {
        return sim.core;
    }
}
