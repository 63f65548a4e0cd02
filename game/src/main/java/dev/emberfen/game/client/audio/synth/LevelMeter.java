package dev.emberfen.game.client.audio.synth;

/** Measures samples. */
public final class LevelMeter {
    /** The ear adds up a short sound over about this long. */
    private static final int GLIMPSE = AudioUnits.samples(0.2f);

    private LevelMeter() {}

    public static float peak(float[] samples, int from, int to) {
        float peak = 0;
        for (int i = from; i < Math.min(to, samples.length); i++) {
            peak = Math.max(peak, Math.abs(samples[i]));
        }
        return peak;
    }

    /** How strong the loudest moment seems, as a root mean square. */
    static float loudest(float[] samples) {
        return strength(samples, GLIMPSE);
    }

    /** How strong the whole seems. */
    public static float steady(float[] samples) {
        return strength(samples, samples.length);
    }

    /** The ear makes less of bass and more of treble, and so does this. */
    private static float strength(float[] samples, int window) {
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
