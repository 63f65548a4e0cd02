package dev.emberfen.game.content;

/** What the hero can do with hands or staff. While carrying, a strike holds the thing out. */
public enum Deed {
    LIFT,
    DROP,
    THROW,
    STRIKE,
    CAST
}
