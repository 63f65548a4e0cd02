/** The hero's actions and skills, and winning. */
@NullMarked
package dev.emberfen.game.sim.hero;

import org.jspecify.annotations.NullMarked;
