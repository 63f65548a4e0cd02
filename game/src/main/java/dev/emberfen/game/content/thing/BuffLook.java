package dev.emberfen.game.content.thing;

/** The visual effects that can show a buff on a thing. */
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
