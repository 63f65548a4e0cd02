/** The game's screens. */
@NullMarked
package dev.emberfen.game.client.ui;

import org.jspecify.annotations.NullMarked;
