/** Walks a whole adventure with the bot, to prove that it can be finished. */
@NullMarked
package dev.emberfen.game.session.journey;

import org.jspecify.annotations.NullMarked;
