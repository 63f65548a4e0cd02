/** Definitions of sounds and music, and the readers of their files. */
@NullMarked
package dev.emberfen.game.content.sound;

import org.jspecify.annotations.NullMarked;
