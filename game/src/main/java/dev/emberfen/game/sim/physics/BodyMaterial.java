package dev.emberfen.game.sim.physics;

/** The physical properties of a loose body. {@code meetsCreatures} is false if creatures pass through it. */
public record BodyMaterial(float mass, float friction, float bounce, boolean meetsCreatures) {}
