package dev.emberfen.game.session.flow;

/** The state that the game is in: a menu, a level in play, a result. {@link PhaseMachine} has the transitions. */
public enum Phase {
    STARTING,
    TITLE,
    PACKS,
    SAVES,
    MAP,
    JOURNAL,
    OPTIONS,
    CREDITS,
    LOADING,
    /** A level is shown but frozen: during a short countdown or, if it was resumed, until the player moves. */
    READY,
    PLAYING,
    /** A region's scene is being played. */
    SCENE,
    /** A hint is being watched, in a second world. */
    HINT,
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

    /** Whether it opens on top of another phase, and returns to that when closed. */
    public boolean isOverlay() {
        return this == PACKS
                || this == SAVES
                || this == MAP
                || this == JOURNAL
                || this == OPTIONS
                || this == CREDITS
                || this == HINT
                || this == PAUSED;
    }
}
