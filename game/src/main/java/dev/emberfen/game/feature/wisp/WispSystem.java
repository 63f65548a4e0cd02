package dev.emberfen.game.feature.wisp;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;

/** Gives a wisp to the hero who touches it. */
record WispSystem(World world) implements BehaviourSystem<Wisp> {
    /** Short of the next tile, so that it cannot be had over a fence or a gap. */
    private static final float CATCH_RADIUS = 0.48f;

    @Override
    public void tick(Thing thing, Wisp wisp) {
        WispState state = thing.state(WispState.class);
        Vec3 hero = world.hero().position();
        if (state.on()
                && !state.caught()
                && world.outcome == Outcome.PLAYING
                && GroundMath.distance(hero, thing.position()) < CATCH_RADIUS
                && Math.abs(hero.y() - thing.position().y()) < Terrain.STEP * 0.75f) {
            world.put(thing.withState(new WispState(true, true)).withModel(""));
            world.events.add(new WispCaught(thing));
        }
    }
}
