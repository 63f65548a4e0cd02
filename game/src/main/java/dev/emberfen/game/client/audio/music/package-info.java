/** The generated music. */
@NullMarked
package dev.emberfen.game.client.audio.music;

import org.jspecify.annotations.NullMarked;
