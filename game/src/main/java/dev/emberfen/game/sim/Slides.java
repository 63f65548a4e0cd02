package dev.emberfen.game.sim;

import dev.emberfen.game.content.Body;
import dev.emberfen.game.content.Tile;
import dev.emberfen.game.physics.Rotation;

/** Moves what is on its way to an exact place, and lets go of it there. */
record Slides(World world, Drifting drifting) {
    static Tile destination(Thing thing) {
        return thing.motion() instanceof Motion.Sliding slide ? Tile.at(slide.to()) : thing.tile();
    }

    void step(Thing thing, Motion.Sliding slide) {
        if (slide.ticksLeft() > 1) {
            float share = 1f / slide.ticksLeft();
            Rotation rotation = slide.rotation().toward(slide.endRotation(), share);
            world.put(thing.moved(
                    Plane.mix(thing.position(), slide.to(), share),
                    new Motion.Sliding(rotation, slide.to(), slide.endRotation(), slide.ticksLeft() - 1)));
        } else if (thing.is(Body::isLoose)) {
            world.put(thing.moved(slide.to(), Motion.Loose.released(slide.endRotation())));
        } else {
            world.put(thing.moved(slide.to(), new Motion.Fixed()));
            drifting.catchWind(world.things.get(thing.id()));
        }
    }
}
