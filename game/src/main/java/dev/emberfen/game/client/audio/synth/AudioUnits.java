package dev.emberfen.game.client.audio.synth;

import dev.emberfen.game.content.sound.RecordingReader;

/** Conversions for samples, semitones and decibels. */
public final class AudioUnits {
    /** Samples a second. */
    public static final int SAMPLE_RATE = RecordingReader.SAMPLE_RATE;

    private AudioUnits() {}

    public static int samples(float seconds) {
        return Math.round(seconds * SAMPLE_RATE);
    }

    public static float ratio(float semitones) {
        return (float) Math.exp(semitones * (Math.log(2) / 12));
    }

    public static float gain(float decibels) {
        return (float) Math.pow(10, decibels / 20);
    }

    public static float clamp(float value, float least, float most) {
        return Math.max(least, Math.min(most, value));
    }

    public static short pcm(float sample) {
        return (short) Math.round(clamp(sample, -1, 1) * Short.MAX_VALUE);
    }
}
