/** Rigid-body physics for loose things. It is the only package that uses Bullet. */
@NullMarked
package dev.emberfen.game.sim.physics;

import org.jspecify.annotations.NullMarked;
