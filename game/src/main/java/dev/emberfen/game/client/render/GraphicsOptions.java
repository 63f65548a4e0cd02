package dev.emberfen.game.client.render;

/**
 * How the player wants the picture.
 *
 * @param high whether figures cast real shadows, and edges are smoothed
 * @param flashes whether blasts flash
 */
public record GraphicsOptions(boolean high, boolean shake, boolean flashes) {}
