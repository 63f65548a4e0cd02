package dev.emberfen.game.feature.plate;

import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.List;

/** Tells whether a plate is pressed. */
record PlateSystem(World world) implements BehaviourSystem<Plate> {
    /** How far from a plate's height something may be and still press it. */
    private static final float MAX_HEIGHT_DIFFERENCE = 0.15f;

    @Override
    public boolean isTriggered(Thing thing, Plate plate) {
        List<Thing> others = world.things.sharingTileWith(thing);
        for (int index = 0; index < others.size(); index++) {
            Thing other = others.get(index);
            Body body = other.type().body();
            if (other.id() != thing.id()
                    && Math.abs(other.position().y() - thing.position().y()) < MAX_HEIGHT_DIFFERENCE
                    && !(other.motion() instanceof Motion.Carried)
                    && (other.type().walks() || (body != null && body.isLoose() && body.mass() >= plate.mass()))) {
                return true;
            }
        }
        return false;
    }
}
