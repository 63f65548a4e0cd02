/** Keyboard, mouse and gamepad, turned into commands. */
@NullMarked
package dev.emberfen.game.client.input;

import org.jspecify.annotations.NullMarked;
