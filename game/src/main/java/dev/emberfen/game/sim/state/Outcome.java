package dev.emberfen.game.sim.state;

/** How an attempt stands. The world goes on after it has ended, but the hero takes no more commands. */
public enum Outcome {
    PLAYING,
    WON,
    DEFEATED,
    /** Something precious is gone. */
    LOST
}
