/** Runs the effects that {@code things.yaml} attaches to element reactions. */
@NullMarked
package dev.emberfen.game.sim.effect;

import org.jspecify.annotations.NullMarked;
