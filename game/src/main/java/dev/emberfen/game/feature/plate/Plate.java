package dev.emberfen.game.feature.plate;

import dev.emberfen.game.content.thing.Behaviour;

/** A pressure plate, which sends its signal while a creature, or a body of at least this mass, is on it. */
public record Plate(float mass) implements Behaviour.Sender, Behaviour.Underfoot {}
