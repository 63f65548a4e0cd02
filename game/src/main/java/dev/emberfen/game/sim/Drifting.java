package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.content.Behaviour;
import dev.emberfen.game.content.Direction;
import dev.emberfen.game.content.Ground;
import dev.emberfen.game.content.Tile;

/** Gas: goes with the wind along the nearest axis, tile by tile. It sinks off ledges and never climbs. */
record Drifting(World world) {
    /** Sets a drifting thing off toward the next tile, if it is at rest and the wind is blowing it there. */
    void catchWind(Thing thing) {
        if (!(thing.type().behaviour() instanceof Behaviour.Drift drift)
                || thing.isTumbling()
                || world.isStill(thing)) {
            return;
        }
        Vec3 wind = Plane.atHeight(world.elements.push(thing.handle(), Elements.WIND), 0);
        Tile next = thing.tile().next(Direction.nearest(wind.x(), wind.z()));
        if (wind.length() >= 1 && isOpen(next, thing)) {
            Vec3 to = next.centre(world.terrain.surface(next.x(), next.y()));
            Motion slide = new Motion.Sliding(thing.rotation(), to, thing.rotation(), Ticks.of(1 / drift.speed()));
            world.put(thing.moved(thing.position(), slide));
        }
    }

    private boolean isOpen(Tile tile, Thing thing) {
        return world.terrain.ground(tile) != Ground.NOTHING
                && !world.sight.isWall(tile)
                && world.terrain.surface(tile.x(), tile.y()) <= thing.position().y() + Footing.STEP_UP
                && world.things.around(tile.centre(0), 1).stream()
                        .filter(other -> other.type().behaviour() instanceof Behaviour.Drift)
                        .noneMatch(other -> Slides.destination(other).equals(tile));
    }
}
