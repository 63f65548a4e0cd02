package dev.emberfen.game.view;

/**
 * How the player wants the picture.
 *
 * @param high whether figures cast real shadows, and edges are smoothed
 * @param flashes whether blasts flash
 */
public record Style(boolean high, boolean shake, boolean flashes) {}
