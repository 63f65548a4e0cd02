package dev.emberfen.game.sim.physics;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.sim.state.Rotation;

/**
 * The state of a loose body that is carried over when the physics space is rebuilt.
 *
 * @param restSeconds for how many seconds it has hardly moved
 */
public record BodyState(Vec3 centre, Rotation rotation, Vec3 velocity, Vec3 spin, float restSeconds, boolean asleep) {}
