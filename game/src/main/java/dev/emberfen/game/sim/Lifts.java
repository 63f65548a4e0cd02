package dev.emberfen.game.sim;

import dev.emberfen.game.content.Behaviour;
import dev.emberfen.game.content.Body;
import dev.emberfen.game.content.Terrain;
import dev.emberfen.game.content.Tile;

/** Moves a lift between its two heights, with all that is on it. */
record Lifts(World world) {
    void step(Thing lift, Behaviour.Lift tuning) {
        float from = lift.position().y();
        float rest = world.terrain.drawn(lift.tile());
        float goal = lift.machine().on() ? world.wiring(lift).to().orElse(rest + Terrain.STEP) : rest;
        if (from == goal) {
            return;
        }
        float stride = tuning.speed() * Ticks.SECONDS;
        float to = Math.abs(goal - from) <= stride ? goal : from + Math.signum(goal - from) * stride;
        for (Thing rider : world.things.on(lift.tile())) {
            if (rider.id() != lift.id() && rider.position().y() > from - 0.05f) {
                carry(rider, to - from);
            }
        }
        world.put(lift.moved(Plane.atHeight(lift.position(), to), lift.motion()));
    }

    private void carry(Thing rider, float rise) {
        // What blocks sight may not move while a beat is under way, and the hero's hands move what they hold.
        if (rider.is(Body::opaque)
                || rider.motion() instanceof Motion.Carried
                || rider.motion() instanceof Motion.Flying) {
            return;
        }
        world.put(rider.moved(
                rider.position().plus(0, rise, 0),
                rider.motion() instanceof Motion.Sliding slide
                                && Tile.at(slide.to()).equals(rider.tile())
                        ? new Motion.Sliding(
                                slide.rotation(),
                                slide.to().plus(0, rise, 0),
                                slide.endRotation(),
                                slide.ticksLeft(),
                                slide.drive())
                        : rider.motion()));
    }
}
