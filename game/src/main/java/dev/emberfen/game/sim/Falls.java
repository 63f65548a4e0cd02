package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Tile;
import dev.emberfen.game.physics.PhysicsWorld;

/** Drops a fixed thing that has lost its support. It stays upright and on its tile, so where it ends is not luck. */
record Falls(World world) {
    void step(Thing thing, Motion.Falling fall) {
        Vec3 from = thing.position();
        Vec3 landing = world.supports.landing(thing, Thing.NONE);
        float speed = fall.speed() + PhysicsWorld.GRAVITY * Ticks.SECONDS;
        float drop = speed * Ticks.SECONDS;
        float left = from.y() - landing.y();
        boolean lands = drop >= left;
        Vec3 to = lands
                ? landing
                : Plane.mix(from, Plane.atHeight(landing, from.y()), drop / left)
                        .plus(0, -drop, 0);
        world.supports.move(thing, to, lands ? new Motion.Fixed() : new Motion.Falling(speed));

        Tile tile = thing.tile();
        float water = world.terrain.waterSurface(tile.x(), tile.y());
        if (from.y() >= water && to.y() < water) {
            world.events.add(new SimEvent.Splashed(world.things.get(thing.id())));
        } else if (lands
                && speed > Props.AUDIBLE_BUMP
                && to.y() >= water
                && thing.type().body() != null) {
            world.events.add(new SimEvent.Bumped(world.things.get(thing.id()), speed));
        }
    }

    /** Only between beats, as it may block sight. */
    void removeIfLost(Thing thing) {
        if (thing.motion() instanceof Motion.Falling && thing.position().y() < Walker.ABYSS) {
            world.remove(thing, SimEvent.Fate.FALLEN);
        }
    }
}
