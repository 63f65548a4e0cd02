package dev.emberfen.game.client.audio.playback;

import dev.emberfen.game.content.sound.SoundPatch;

/**
 * A request to play a sound, or to keep a loop running.
 *
 * @param pitch what its speed is multiplied by
 * @param pan from -1, the left of the screen, to 1
 */
public record SoundRequest(SoundPatch patch, float gain, float pitch, float pan) {
    public SoundRequest(SoundPatch patch) {
        this(patch, 1, 1, 0);
    }
}
