/** Turning state into JSON and back. */
@NullMarked
package dev.emberfen.game.sim.codec;

import org.jspecify.annotations.NullMarked;
