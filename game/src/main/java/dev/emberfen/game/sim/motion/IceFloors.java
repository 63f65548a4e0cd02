package dev.emberfen.game.sim.motion;

import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;

/** Adjusts the loose things on a tile when a floor, such as ice, forms or disappears there. */
public record IceFloors(World world, Footing footing, SupportSystem supports) {
    public static final float THICKNESS = 0.12f;

    public void changed(Thing floor, String buff) {
        if (floor.type().effects(Trigger.WHILE, buff).stream().noneMatch(Effect.Floor.class::isInstance)) {
            return;
        }
        supports.shifted(floor);
        float height = floor.position().y();
        boolean isSolid = world.isFloor(floor);
        for (Thing thing : world.things.around(floor.position(), 1)) {
            if (thing.motion() instanceof Motion.Loose loose
                    && !loose.coasting()
                    && GroundMath.distance(thing.position(), floor.position()) < 1) {
                boolean caught = isSolid
                        && thing.tile().equals(floor.tile())
                        && thing.position().y() < height
                        && thing.top() > height - THICKNESS
                        && !fills(thing, height);
                if (caught || loose.asleep()) {
                    world.put(thing.moved(
                            caught ? GroundMath.atHeight(thing.position(), height) : thing.position(),
                            Motion.Loose.released(loose.rotation())));
                }
            }
        }
    }

    /** Whether something in the tile is a floor at about that height already, so that ice would have no room. */
    public boolean isFilled(Thing floor) {
        return world.things.on(floor.tile()).stream()
                .anyMatch(thing -> fills(thing, floor.position().y()));
    }

    private boolean fills(Thing thing, float height) {
        return thing.is(Body::isLoose)
                && footing.isPlatform(thing)
                && thing.top() > height - THICKNESS
                && thing.top() <= height + Footing.STEP_UP;
    }
}
