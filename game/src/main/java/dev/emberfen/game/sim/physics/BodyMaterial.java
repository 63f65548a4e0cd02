package dev.emberfen.game.sim.physics;

/** What a loose body is made of. {@code meetsCreatures} is false for what feet pass over. */
public record BodyMaterial(float mass, float friction, float bounce, boolean meetsCreatures) {}
