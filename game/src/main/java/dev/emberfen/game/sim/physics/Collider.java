package dev.emberfen.game.sim.physics;

/** A shape for Bullet, centred on its body. Equal colliders share one native shape. */
public sealed interface Collider {
    record Box(float width, float height, float depth) implements Collider {}

    record Cylinder(float width, float height) implements Collider {}

    record Ball(float width) implements Collider {}

    /** A creature: rounded on top, so that nothing comes to rest on it. */
    record Capsule(float width, float height) implements Collider {}

    /** One tile of ramp that rises toward +z. */
    record Wedge(float height) implements Collider {}
}
