/** The game's sound, and its mixer. */
@NullMarked
package dev.emberfen.game.client.audio;

import org.jspecify.annotations.NullMarked;
