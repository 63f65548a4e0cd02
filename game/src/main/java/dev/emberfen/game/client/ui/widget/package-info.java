/** The widgets that the game and the workshop share. */
@NullMarked
package dev.emberfen.game.client.ui.widget;

import org.jspecify.annotations.NullMarked;
