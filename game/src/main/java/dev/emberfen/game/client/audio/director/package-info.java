/** Choosing the sounds that a world calls for. */
@NullMarked
package dev.emberfen.game.client.audio.director;

import org.jspecify.annotations.NullMarked;
