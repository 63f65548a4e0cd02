/** Playing clips, loops and streams. */
@NullMarked
package dev.emberfen.game.client.audio.playback;

import org.jspecify.annotations.NullMarked;
