package dev.emberfen.game.sim.hero;

import dev.emberfen.elements.core.Vec3;

/**
 * Why the hero cannot do something, and where to point at.
 *
 * @param target what the action was aimed at
 * @param cause the top of what is in the way, or else the target
 * @param range how far the action reaches, if it is too far
 */
public record Refusal(Reason reason, Vec3 from, Vec3 target, Vec3 cause, float range) {
    /** What is wrong. */
    public enum Reason {
        TOO_FAR,
        /** Or too low. */
        TOO_HIGH,
        BLOCKED,
        GAP,
        HARM,
        /** What is carried would set something off on the way. */
        SETS_OFF,
        TOO_HEAVY,
        NOTHING_THERE,
        NO_CASTS,
        /** A state of the hero's own. */
        HELD_BACK,
        /** The exit waits for something else. */
        SHUT
    }

    public Refusal(Reason reason, Vec3 from, Vec3 target, Vec3 cause) {
        this(reason, from, target, cause, 0);
    }
}
