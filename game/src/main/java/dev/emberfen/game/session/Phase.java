package dev.emberfen.game.session;

/** Where the player is in the game. */
public enum Phase {
    TITLE,
    PLAYING,
    PAUSED,
    WON,
    DEFEATED
}
