/** The widgets, layouts and input handling that the game's screens and the workshop share, built on Lemur. */
@NullMarked
package dev.emberfen.game.client.ui.widget;

import org.jspecify.annotations.NullMarked;
