/** The workshop's window. */
@NullMarked
package dev.emberfen.game.workshop.screen;

import org.jspecify.annotations.NullMarked;
