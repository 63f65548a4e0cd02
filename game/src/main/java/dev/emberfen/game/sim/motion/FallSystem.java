package dev.emberfen.game.sim.motion;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;

/**
 * Drops a fixed thing that has lost its support. It stays upright and on its tile, so where it lands is predictable.
 */
public record FallSystem(World world, SupportSystem supports) {
    public void step(Thing thing, Motion.Falling fall) {
        Vec3 from = thing.position();
        Vec3 landing = supports.landing(thing, Thing.NONE);
        float speed = fall.speed() + World.GRAVITY * Ticks.SECONDS;
        float drop = speed * Ticks.SECONDS;
        float left = from.y() - landing.y();
        boolean lands = drop >= left;
        Vec3 to = lands
                ? landing
                : GroundMath.lerp(from, GroundMath.atHeight(landing, from.y()), drop / left)
                        .plus(0, -drop, 0);
        supports.move(thing, to, lands ? new Motion.Fixed() : new Motion.Falling(speed));

        Tile tile = thing.tile();
        float water = world.terrain.waterSurface(tile.x(), tile.y());
        if (from.y() >= water && to.y() < water) {
            world.events.add(new SimEvent.Splashed(world.things.get(thing.id())));
        } else if (lands
                && speed > SimEvent.Bumped.AUDIBLE
                && to.y() >= water
                && thing.type().body() != null) {
            world.events.add(new SimEvent.Bumped(world.things.get(thing.id()), speed));
        }
    }

    /** Removes a thing that has fallen out of the world. Call only between beats, as it may block sight. */
    public void removeIfLost(Thing thing) {
        if (thing.motion() instanceof Motion.Falling && thing.position().y() < World.KILL_HEIGHT) {
            world.remove(thing, SimEvent.RemovalCause.FALLEN);
        }
    }
}
