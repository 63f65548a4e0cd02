package dev.emberfen.game.sim.physics;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.sim.state.Rotation;

/**
 * All that is kept of a loose body between one space and the next.
 *
 * @param rest for how many seconds it has hardly moved
 */
public record BodyState(Vec3 centre, Rotation rotation, Vec3 velocity, Vec3 spin, float rest, boolean asleep) {}
