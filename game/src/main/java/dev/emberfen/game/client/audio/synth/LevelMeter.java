package dev.emberfen.game.client.audio.synth;

/** Measures the peak and the perceived loudness of samples. */
public final class LevelMeter {
    /** The ear adds up a short sound over about this long. */
    private static final int LOUDNESS_WINDOW = AudioUnits.samples(0.2f);

    private LevelMeter() {}

    public static float peak(float[] samples, int from, int to) {
        float peak = 0;
        for (int i = from; i < Math.min(to, samples.length); i++) {
            peak = Math.max(peak, Math.abs(samples[i]));
        }
        return peak;
    }

    /** The perceived loudness of the loudest moment, as a root mean square. */
    static float loudest(float[] samples) {
        return weightedRms(samples, LOUDNESS_WINDOW);
    }

    /** The perceived loudness of the whole sound. */
    public static float steady(float[] samples) {
        return weightedRms(samples, samples.length);
    }

    /** Weighted as the ear hears: less bass and more treble. */
    private static float weightedRms(float[] samples, int window) {
        Filter bass = new Filter().tune(90, 0.5f);
        Filter treble = new Filter().tune(1500, 0.5f);
        float[] powers = new float[window];
        double sum = 0;
        double most = 0;
        for (int i = 0, at = 0; i < samples.length; i++, at = at + 1 == window ? 0 : at + 1) {
            float heard = bass.high(samples[i]);
            heard += 0.8f * treble.high(heard);
            sum += heard * heard - powers[at];
            powers[at] = heard * heard;
            most = Math.max(most, sum);
        }
        return (float) Math.sqrt(most / window);
    }
}
