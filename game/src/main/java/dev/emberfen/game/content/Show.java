package dev.emberfen.game.content;

/** The ways in which the picture can show a buff. */
public enum Show {
    FLAMES,
    ICE,
    DRIPS,
    BUBBLES,
    PLUME,
    SMOKE,
    BLAST,
    KNOCK
}
