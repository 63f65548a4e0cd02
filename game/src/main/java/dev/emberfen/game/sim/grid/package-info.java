/** Questions about the grid: floors, obstacles, paths and danger. */
@NullMarked
package dev.emberfen.game.sim.grid;

import org.jspecify.annotations.NullMarked;
