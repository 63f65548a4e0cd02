package dev.emberfen.game.content.level;

/** What the hero can do with hands or staff. While carrying, a strike holds the thing out. */
public enum Action {
    LIFT,
    DROP,
    THROW,
    STRIKE,
    CAST
}
