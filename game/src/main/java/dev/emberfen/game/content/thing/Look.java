package dev.emberfen.game.content.thing;

/** One entry of {@code looks.yaml}: how a state, an instant or an element in motion is drawn. */
public record Look(String name) {}
