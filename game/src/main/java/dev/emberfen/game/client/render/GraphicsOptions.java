package dev.emberfen.game.client.render;

/**
 * The player's graphics settings.
 *
 * @param high whether figures cast real shadows, and edges are smoothed
 * @param flashes whether blasts flash
 */
public record GraphicsOptions(boolean high, boolean shake, boolean flashes) {}
