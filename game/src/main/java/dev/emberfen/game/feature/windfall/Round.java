package dev.emberfen.game.feature.windfall;

import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;

/** Reads and changes the state of the round that a world is playing. */
record Round(World world, Arena arena) {
    Thing weather() {
        return world.things.get(arena.weatherId());
    }

    RoundState state() {
        return weather().state(RoundState.class);
    }

    void put(RoundState state) {
        world.put(weather().withState(state));
    }
}
