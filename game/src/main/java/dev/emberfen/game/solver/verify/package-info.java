/** Verifies a level's scripts, and looks for unintended solutions. */
@NullMarked
package dev.emberfen.game.solver.verify;

import org.jspecify.annotations.NullMarked;
