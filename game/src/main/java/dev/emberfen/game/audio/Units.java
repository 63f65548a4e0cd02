package dev.emberfen.game.audio;

/** Samples, semitones and decibels. */
final class Units {
    /** Samples a second. Nothing soft needs more, and it saves a third of the time and the memory. */
    static final int RATE = 32_000;

    private Units() {}

    static int samples(float seconds) {
        return Math.round(seconds * RATE);
    }

    static float ratio(float semitones) {
        return (float) Math.exp(semitones * (Math.log(2) / 12));
    }

    static float gain(float decibels) {
        return (float) Math.pow(10, decibels / 20);
    }

    static float clamp(float value, float least, float most) {
        return Math.max(least, Math.min(most, value));
    }

    static short pcm(float sample) {
        return (short) Math.round(clamp(sample, -1, 1) * Short.MAX_VALUE);
    }
}
