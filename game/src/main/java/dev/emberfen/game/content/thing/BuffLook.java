package dev.emberfen.game.content.thing;

/** The ways in which the picture can show a buff. */
public enum BuffLook {
    FLAMES,
    ICE,
    DRIPS,
    BUBBLES,
    PLUME,
    SMOKE,
    BLAST,
    KNOCK
}
