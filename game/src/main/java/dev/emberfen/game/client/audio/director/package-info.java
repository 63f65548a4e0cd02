/** Choosing which sounds to play for a simulation. */
@NullMarked
package dev.emberfen.game.client.audio.director;

import org.jspecify.annotations.NullMarked;
