package dev.emberfen.game.client.audio.synth;

import dev.emberfen.game.content.sound.RecordedPatch;
import java.util.Arrays;

/** Fits a recording into the mix: at its patch's loudness, with no click at either end or where it loops. */
public final class Sampler {
    private static final int FADE_IN = AudioUnits.samples(0.001f);
    private static final int SPLICE = AudioUnits.samples(0.02f);

    /** A whole wave of a deep hum, within which some place matches the start. */
    private static final int SEARCH = AudioUnits.samples(0.025f);

    private Sampler() {}

    /** The recording's samples are used up. */
    public static float[] render(RecordedPatch patch, float[] recording) {
        double sum = 0;
        for (float sample : recording) {
            sum += sample;
        }
        float offset = (float) (sum / recording.length);
        for (int i = 0; i < recording.length; i++) {
            recording[i] -= offset;
        }
        return Synth.leveled(patch, patch.loops() ? spliced(recording) : trimmed(recording, offset));
    }

    /** Cuts the silence from both ends, so that it starts on time and gives up its voice when it is done. */
    private static float[] trimmed(float[] recording, float offset) {
        // If the recording starts nearer to zero than to its mean, the mean was the sound's own, and no offset.
        float rest = Math.abs(recording[0] + offset) < Math.abs(recording[0]) ? -offset : 0;
        Filter rumble = new Filter().tune(Synth.HIGH_PASS_HERTZ, Filter.FLAT);
        for (int i = 0; i < recording.length; i++) {
            recording[i] = rumble.high(recording[i] - rest);
        }
        float faint = LevelMeter.peak(recording, 0, recording.length) * Synth.INAUDIBLE;
        int first = 0;
        int last = recording.length - 1;
        while (first < last && Math.abs(recording[first]) < faint) {
            first++;
        }
        while (last > first && Math.abs(recording[last]) < faint) {
            last--;
        }
        float[] samples = Arrays.copyOfRange(recording, Math.max(0, first - FADE_IN), last + 1);
        int fadeOut = Math.min(Synth.FADE, samples.length / 4);
        for (int i = 0; i < Math.min(FADE_IN, fadeOut); i++) {
            samples[i] *= (float) i / Math.min(FADE_IN, fadeOut);
        }
        for (int i = 0; i < fadeOut; i++) {
            samples[samples.length - 1 - i] *= (float) i / fadeOut;
        }
        return samples;
    }

    /** Cross-fades the end into the start, where the two are most alike, so that a hum does not dip at the seam. */
    private static float[] spliced(float[] recording) {
        int overlap = Math.min(SPLICE, recording.length / 4);
        int latest = recording.length - overlap;
        int length = latest;
        double likeness = -1;
        for (int end = latest; end >= latest - Math.min(SEARCH, recording.length / 4); end--) {
            double here = correlation(recording, end, overlap);
            if (here > likeness + 1e-4) {
                likeness = here;
                length = end;
            }
        }
        float[] loop = Arrays.copyOf(recording, length);
        for (int i = 0; i < overlap; i++) {
            double in = (double) i / overlap;
            double out = 1 - in;
            double power = in * in + out * out + 2 * in * out * Math.max(0, likeness);
            loop[i] = (float) ((in * recording[i] + out * recording[length + i]) / Math.sqrt(power));
        }
        return loop;
    }

    /** From -1 to 1: how like the first samples are those from {@code start} on. */
    private static double correlation(float[] samples, int start, int count) {
        double shared = 0;
        double head = 1e-12;
        double tail = 1e-12;
        for (int i = 0; i < count; i++) {
            shared += samples[i] * samples[start + i];
            head += samples[i] * samples[i];
            tail += samples[start + i] * samples[start + i];
        }
        return shared / Math.sqrt(head * tail);
    }
}
