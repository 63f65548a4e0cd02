package dev.emberfen.game.sim.state;

/**
 * Whether the level is still being played, or how it ended. The world keeps running afterwards, but the hero takes no
 * more commands.
 */
public enum Outcome {
    PLAYING,
    WON,
    DEFEATED,
    /** Something precious is gone. */
    LOST
}
