/** The bot, which plays a script. */
@NullMarked
package dev.emberfen.game.solver.bot;

import org.jspecify.annotations.NullMarked;
