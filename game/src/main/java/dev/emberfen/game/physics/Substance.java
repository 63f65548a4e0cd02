package dev.emberfen.game.physics;

/** What a loose body is made of. {@code meetsCreatures} is false for what feet pass over. */
public record Substance(float mass, float friction, float bounce, boolean meetsCreatures) {}
