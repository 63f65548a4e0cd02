/** Which level is being played, and how the game stands around it. */
@NullMarked
package dev.emberfen.game.session;

import org.jspecify.annotations.NullMarked;
