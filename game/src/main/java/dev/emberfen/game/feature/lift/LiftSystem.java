package dev.emberfen.game.feature.lift;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;

/** Moves a lift between its two heights, with all that is on it. */
public record LiftSystem(World world) implements BehaviourSystem<Lift> {
    @Override
    public void tick(Thing lift, Lift settings) {
        float from = lift.position().y();
        float rest = world.terrain.authoredHeight(lift.tile());
        float goal = lift.isOn(Lift.class) ? settings.poweredHeight(rest) : rest;
        if (from == goal) {
            return;
        }
        float maxStep = settings.speed() * Ticks.SECONDS;
        float to = Math.abs(goal - from) <= maxStep ? goal : from + Math.signum(goal - from) * maxStep;
        for (Thing rider : world.things.around(lift.position(), 1)) {
            if (rider.id() != lift.id()) {
                carry(rider, lift, to - from);
            }
        }
        world.put(lift.moved(GroundMath.atHeight(lift.position(), to), lift.motion()));
    }

    /** What is sliding in has the end of its slide moved too, or it would arrive inside the pillar. */
    private void carry(Thing rider, Thing lift, float rise) {
        // SupportSystem moves fixtures, another lift has its own pillar, and Hands moves what the hero carries.
        boolean rides = switch (rider.motion().kind()) {
            case FIXED -> !rider.isFixture();
            case WALKING, LOOSE, SLIDING -> true;
            case FALLING, CARRIED, FLYING -> false;
        };
        if (!rides || rider.is(Body::opaque)) {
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
                                slide.cause())
                        : rider.motion()));
    }

    private static boolean isOn(Thing lift, Vec3 point) {
        return Tile.at(point).equals(lift.tile()) && point.y() > lift.position().y() - 0.05f;
    }
}
