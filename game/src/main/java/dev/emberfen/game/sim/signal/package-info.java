/** Signals, and the switching of machines. */
@NullMarked
package dev.emberfen.game.sim.signal;

import org.jspecify.annotations.NullMarked;
