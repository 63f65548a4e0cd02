package dev.emberfen.game.sim.motion;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;

/** The flight of a thrown thing's underside, from the hero's hands to where it will land. */
public record ThrowArc(Vec3 from, Vec3 to, int ticks) {
    /** Its position after a fraction of its flight, from 0 to 1. */
    public Vec3 at(float fraction) {
        float seconds = ticks * Ticks.SECONDS;
        return GroundMath.lerp(from, to, fraction)
                .plus(0, World.GRAVITY * seconds * seconds * fraction * (1 - fraction) / 2, 0);
    }

    /**
     * The launch velocity. Bullet applies a tick's gravity before it moves a body, so this makes up for half a tick of
     * it.
     */
    public Vec3 launch() {
        float seconds = ticks * Ticks.SECONDS;
        return to.minus(from).times(1 / seconds).plus(0, World.GRAVITY * (seconds + Ticks.SECONDS) / 2, 0);
    }
}
