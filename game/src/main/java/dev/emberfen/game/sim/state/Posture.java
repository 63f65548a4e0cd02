package dev.emberfen.game.sim.state;

/** How a creature holds itself. A feature says which fits its state, and the picture and the sound do the rest. */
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
    DAZED
}
