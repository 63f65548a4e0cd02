/** What the sound files say. */
@NullMarked
package dev.emberfen.game.content.sound;

import org.jspecify.annotations.NullMarked;
