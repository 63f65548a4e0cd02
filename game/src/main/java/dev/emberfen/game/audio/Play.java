package dev.emberfen.game.audio;

import dev.emberfen.game.content.Patch;

/**
 * A wish to hear a sound, or to have a loop running.
 *
 * @param pitch what its speed is multiplied by
 * @param pan from -1, the left of the screen, to 1
 */
record Play(Patch patch, float gain, float pitch, float pan) {
    Play(Patch patch) {
        this(patch, 1, 1, 0);
    }
}
