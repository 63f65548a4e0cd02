package dev.emberfen.game.feature.wisp;

import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;

/** Gives a wisp to the hero who touches it. */
record WispSystem(World world) implements BehaviourSystem<Wisp> {

    @Override
    public void tick(Thing thing, Wisp wisp) {
        WispState state = thing.state(WispState.class);
        if (state.on() && !state.caught() && world.isTouchedByHero(thing)) {
            world.put(thing.withState(new WispState(true, true)).withModel(""));
            world.events.add(new WispCaught(thing));
        }
    }
}
