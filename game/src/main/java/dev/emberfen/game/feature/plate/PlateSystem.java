package dev.emberfen.game.feature.plate;

import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;

/** Tells whether a plate is pressed. */
record PlateSystem(World world) implements BehaviourSystem<Plate> {
    /** How far from a plate's height something may be and still press it. */
    private static final float MAX_HEIGHT_DIFFERENCE = 0.15f;

    @Override
    public boolean isTriggered(Thing thing, Plate plate) {
        return world.things.on(thing.tile()).stream()
                .anyMatch(other -> other.id() != thing.id()
                        && Math.abs(other.position().y() - thing.position().y()) < MAX_HEIGHT_DIFFERENCE
                        && !(other.motion() instanceof Motion.Carried)
                        && (other.type().walks() || other.is(body -> body.isLoose() && body.mass() >= plate.mass())));
    }
}
