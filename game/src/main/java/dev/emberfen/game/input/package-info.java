/** Turns keys and the mouse into commands. */
@NullMarked
package dev.emberfen.game.input;

import org.jspecify.annotations.NullMarked;
