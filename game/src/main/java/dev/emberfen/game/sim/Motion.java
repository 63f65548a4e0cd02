package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.physics.Rotation;

/** What moves a thing, and the state of that movement. */
public sealed interface Motion {
    /** Stays where it is. */
    record Fixed() implements Motion {}

    /** On its own feet. */
    record Walking(Vec3 velocity) implements Motion {}

    /** Under Bullet. */
    record Loose(Rotation rotation, Vec3 velocity, Vec3 spin, float rest, boolean asleep) implements Motion {
        static Loose released(Rotation rotation) {
            return new Loose(rotation, Vec3.ZERO, Vec3.ZERO, 0, false);
        }
    }

    /** On its way to an exact place: pushed, put down or blown. */
    record Sliding(Rotation rotation, Vec3 to, Rotation endRotation, int ticksLeft) implements Motion {}

    /** In the hero's hands. */
    record Carried() implements Motion {}
}
