/** Proving a level's scripts. */
@NullMarked
package dev.emberfen.game.solver.verify;

import org.jspecify.annotations.NullMarked;
