package dev.emberfen.game.audio;

/** The sounds of the screens. */
public enum Cue {
    MOVE,
    ACCEPT,
    BACK,
    REFUSE,
    TOGGLE,
    SLIDE,
    PAUSE,
    COUNT,
    GO,
    DISCOVERY,
    RESTART,
    SKILL
}
