package dev.emberfen.game.client.audio;

/** The sounds of menus and other user interface. */
public enum UiSound {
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
