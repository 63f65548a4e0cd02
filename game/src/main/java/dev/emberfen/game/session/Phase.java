package dev.emberfen.game.session;

/** Where the player is in the game. */
public enum Phase {
    TITLE,
    /** A resumed level, held still until the player moves. */
    READY,
    PLAYING,
    PAUSED,
    WON,
    DEFEATED,
    /** A replay has reached its end. */
    WATCHED;

    public boolean takesCommands() {
        return this == READY || this == PLAYING;
    }
}
