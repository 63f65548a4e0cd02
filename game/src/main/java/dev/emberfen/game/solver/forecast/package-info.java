/** Tries an action in a second world, to show what it will do. */
@NullMarked
package dev.emberfen.game.solver.forecast;

import org.jspecify.annotations.NullMarked;
