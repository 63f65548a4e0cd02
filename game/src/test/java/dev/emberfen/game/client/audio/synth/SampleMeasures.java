package dev.emberfen.game.client.audio.synth;

/** Measurements of audio samples that only tests need. */
public final class SampleMeasures {
    private SampleMeasures() {}

    public static double decibels(double strength) {
        return 20 * Math.log10(strength);
    }

    public static float peak(float[] samples) {
        return LevelMeter.peak(samples, 0, samples.length);
    }

    public static double mean(float[] samples) {
        double sum = 0;
        for (float sample : samples) {
            sum += sample;
        }
        return sum / samples.length;
    }

    /** The greatest change from one sample to the next. */
    public static float steepest(float[] samples) {
        float most = 0;
        for (int i = 1; i < samples.length; i++) {
            most = Math.max(most, Math.abs(samples[i] - samples[i - 1]));
        }
        return most;
    }

    /** The share of the power that lies above a pitch. */
    static double above(float[] samples, float hertz) {
        Filter filter = new Filter().tune(hertz, Filter.FLAT);
        double high = 0;
        double all = 0;
        for (float sample : samples) {
            high += Math.pow(filter.high(sample), 2);
            all += sample * sample;
        }
        return high / all;
    }

    /**
     * How far a sound is from a pure sine: near 0 for a sine of any pitch, even one that fades. In a sine, a sample's
     * neighbours add up to a fixed multiple of it; this is the share of the curvature after the attack that does not.
     */
    public static double richness(float[] samples) {
        double power = 0;
        double shared = 0;
        double curved = 0;
        for (int i = AudioUnits.samples(0.01f); i + 4 < samples.length; i++) {
            double curve = samples[i - 4] + samples[i + 4] - 2.0 * samples[i];
            power += samples[i] * samples[i];
            shared += samples[i] * curve;
            curved += curve * curve;
        }
        return 1 - shared * shared / (power * curved);
    }
}
