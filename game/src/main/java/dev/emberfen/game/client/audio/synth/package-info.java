/** The synthesiser. */
@NullMarked
package dev.emberfen.game.client.audio.synth;

import org.jspecify.annotations.NullMarked;
