/** Carrying out what {@code things.yaml} says follows from a reaction. */
@NullMarked
package dev.emberfen.game.sim.effect;

import org.jspecify.annotations.NullMarked;
