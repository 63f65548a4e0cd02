package dev.emberfen.game.session.flow;

/** Where the player is in the game. {@link PhaseMachine} has the ways from each to the next. */
public enum Phase {
    STARTING,
    TITLE,
    PACKS,
    MAP,
    JOURNAL,
    OPTIONS,
    CREDITS,
    LOADING,
    /** A level is on show and held still: for a short countdown, or if it was resumed until the player moves. */
    READY,
    PLAYING,
    PAUSED,
    WON,
    DEFEATED,
    /** The last scene, after every level is won. */
    ENDING,
    /** A replay has reached its end. */
    WATCHED;

    public boolean takesCommands() {
        return this == READY || this == PLAYING;
    }

    /** Whether it lies over another phase, to which it goes back. */
    public boolean isOverlay() {
        return this == PACKS || this == MAP || this == JOURNAL || this == OPTIONS || this == CREDITS || this == PAUSED;
    }
}
