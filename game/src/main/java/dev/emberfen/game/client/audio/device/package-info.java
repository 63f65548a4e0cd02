/** Opening a sound device. */
@NullMarked
package dev.emberfen.game.client.audio.device;

import org.jspecify.annotations.NullMarked;
