package dev.emberfen.game.sim.motion;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.sim.state.Plane;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;

/** The flight of a thrown thing's underside, from the hero's hands to where it will land. */
public record ThrowArc(Vec3 from, Vec3 to, int ticks) {
    /** Where it is after this share of its flight. */
    public Vec3 at(float share) {
        float seconds = ticks * Ticks.SECONDS;
        return Plane.mix(from, to, share).plus(0, World.GRAVITY * seconds * seconds * share * (1 - share) / 2, 0);
    }

    /** Bullet adds a tick's gravity before it moves a body, so the launch makes up for half a tick of that. */
    public Vec3 launch() {
        float seconds = ticks * Ticks.SECONDS;
        return to.minus(from).times(1 / seconds).plus(0, World.GRAVITY * (seconds + Ticks.SECONDS) / 2, 0);
    }
}
