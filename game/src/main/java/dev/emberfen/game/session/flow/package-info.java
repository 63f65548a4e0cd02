/** The phases of the game, and the controller that moves between them. */
@NullMarked
package dev.emberfen.game.session.flow;

import org.jspecify.annotations.NullMarked;
