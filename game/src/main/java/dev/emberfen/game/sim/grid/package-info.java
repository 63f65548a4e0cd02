/** Queries on the tile grid: floors, obstacles, paths and danger. */
@NullMarked
package dev.emberfen.game.sim.grid;

import org.jspecify.annotations.NullMarked;
