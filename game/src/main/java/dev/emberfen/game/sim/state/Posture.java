package dev.emberfen.game.sim.state;

/**
 * What a creature is visibly doing. Its feature picks the posture, and rendering and audio pick the animation and
 * sound.
 */
public enum Posture {
    IDLE,
    FEEDING,
    SULKING,
    PANICKING,
    SEARCHING,
    STARTLED,
    CHASING,
    WINDING_UP,
    CHARGING,
    DAZED,
    GREETING,
    SLEEPING
}
