package dev.emberfen.game.feature.lift;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Plane;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;

/** Moves a lift between its two heights, with all that is on it. */
public record LiftSystem(World world) implements BehaviourSystem<Lift> {
    @Override
    public void tick(Thing lift, Lift tuning) {
        float from = lift.position().y();
        float rest = world.terrain.drawn(lift.tile());
        float goal = lift.isOn(Lift.class) ? tuning.poweredHeight(rest) : rest;
        if (from == goal) {
            return;
        }
        float stride = tuning.speed() * Ticks.SECONDS;
        float to = Math.abs(goal - from) <= stride ? goal : from + Math.signum(goal - from) * stride;
        for (Thing rider : world.things.around(lift.position(), 1)) {
            if (rider.id() != lift.id()) {
                carry(rider, lift, to - from);
            }
        }
        world.put(lift.moved(Plane.atHeight(lift.position(), to), lift.motion()));
    }

    /** What is sliding in has the end of its slide moved too, or it would arrive inside the pillar. */
    private void carry(Thing rider, Thing lift, float rise) {
        // Fixtures follow through Supports, another lift has its own pillar, and the hero's hands move what they hold.
        if (rider.isFixture()
                || rider.motion() instanceof Motion.Falling
                || rider.is(Body::opaque)
                || rider.motion() instanceof Motion.Carried
                || rider.motion() instanceof Motion.Flying) {
            return;
        }
        world.put(rider.moved(
                isOn(lift, rider.position()) ? rider.position().plus(0, rise, 0) : rider.position(),
                rider.motion() instanceof Motion.Sliding slide && isOn(lift, slide.to())
                        ? new Motion.Sliding(
                                slide.rotation(),
                                slide.to().plus(0, rise, 0),
                                slide.endRotation(),
                                slide.ticksLeft(),
                                slide.drive())
                        : rider.motion()));
    }

    private static boolean isOn(Thing lift, Vec3 point) {
        return Tile.at(point).equals(lift.tile()) && point.y() > lift.position().y() - 0.05f;
    }
}
