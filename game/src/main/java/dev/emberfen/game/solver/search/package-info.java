/** The search for a win. */
@NullMarked
package dev.emberfen.game.solver.search;

import org.jspecify.annotations.NullMarked;
