package dev.emberfen.game.content.look;

/** Two colours, as {@code 0xRRGGBB}: from foot to tip, or from birth to death. */
public record Gradient(int from, int to) {}
