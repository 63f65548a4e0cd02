package dev.emberfen.game.client.audio.synth;

import static dev.emberfen.game.client.audio.synth.Oscillator.BLOCK;

import dev.emberfen.game.content.sound.SynthPatch;
import java.util.List;
import java.util.SplittableRandom;

/**
 * One note of one layer of a synth patch, which can add itself to a buffer of samples.
 *
 * @param envelope the layer's own, or that fitted to a note or a loop
 * @param ratio what its pitch is multiplied by
 */
public record Note(SynthPatch.SynthLayer layer, SynthPatch.Envelope envelope, float start, float ratio, float gain) {
    /**
     * The decay's exponent: it falls to {@code exp(-DECAY_RATE)}, and that remainder is subtracted so that it ends at
     * 0.
     */
    static final float DECAY_RATE = 5.5f;

    private static final float FLOOR = (float) Math.exp(-DECAY_RATE);
    private static final float VOWEL_SHARPNESS = 4;

    /** The sample after its last. */
    public int end() {
        return AudioUnits.samples(start + length()) + 2 * BLOCK;
    }

    private float length() {
        return envelope.attack() + envelope.hold() + envelope.decay();
    }

    public void addTo(float[] out, SplittableRandom random) {
        Oscillator oscillator = Oscillator.of(layer.source(), envelope.decay(), random);
        Filter lowpass = new Filter();
        List<Filter> vowel = layer.formants().stream()
                .map(hertz -> new Filter().tune(hertz, VOWEL_SHARPNESS))
                .toList();
        float vibratoPhase = random.nextFloat(100);
        float tremoloPhase = random.nextFloat(100);
        float[] block = new float[BLOCK];
        float level = 0;
        int first = AudioUnits.samples(start);
        for (int at = first; at + BLOCK <= end(); at += BLOCK) {
            float time = (float) (at + BLOCK - first) / AudioUnits.SAMPLE_RATE;
            float envelopeLevel = envelopeAt(time);
            float bend = layer.vibrato().depth() * lfo(layer.vibrato(), vibratoPhase, time);
            oscillator.fill(block, glideAt(layer.pitch(), time) * ratio * AudioUnits.ratio(bend), envelopeLevel);
            if (!vowel.isEmpty()) {
                applyFormants(block, vowel);
            }
            if (!layer.lowpass().isEmpty()) {
                lowpass.tune(glideAt(layer.lowpass(), time), Filter.FLAT);
                for (int i = 0; i < BLOCK; i++) {
                    block[i] = lowpass.low(block[i]);
                }
            }
            float dip = layer.tremolo().depth() * (1 + lfo(layer.tremolo(), tremoloPhase, time)) / 2;
            float change = (gain * envelopeLevel * (1 - dip) - level) / BLOCK;
            for (int i = 0; i < BLOCK; i++) {
                level += change;
                out[at + i] += block[i] * level;
            }
        }
    }

    private static void applyFormants(float[] block, List<Filter> vowel) {
        for (int i = 0; i < BLOCK; i++) {
            float sum = 0;
            for (int n = 0; n < vowel.size(); n++) {
                sum += vowel.get(n).band(block[i]);
            }
            block[i] = 0.2f * block[i] + 2 * sum;
        }
    }

    private float envelopeAt(float time) {
        if (time < envelope.attack()) {
            float rise = (float) Math.sin(Math.PI / 2 * time / envelope.attack());
            return envelope.held() ? rise : rise * rise;
        }
        float fallen = Math.min(1, (time - envelope.attack() - envelope.hold()) / envelope.decay());
        if (fallen <= 0) {
            return 1;
        }
        // Held notes fade at equal power, so that one chord or loop cycle cross-fades evenly into the next.
        return envelope.held()
                ? (float) Math.cos(Math.PI / 2 * fallen)
                : ((float) Math.exp(-DECAY_RATE * fallen) - FLOOR) / (1 - FLOOR);
    }

    /** From -1 to 1. Two sines that never line up, as one alone sounds like a machine. */
    private static float lfo(SynthPatch.Modulation wobble, float phase, float time) {
        double angle = phase + 2 * Math.PI * wobble.rate() * time;
        return wobble.depth() == 0 ? 0 : (float) (0.7 * Math.sin(angle) + 0.3 * Math.sin(0.382 * angle));
    }

    /** Interpolates between frequencies, linearly in semitones. */
    private float glideAt(List<Float> points, float time) {
        float place = Math.min(1, time / layer.glide()) * (points.size() - 1);
        int index = (int) place;
        float from = points.get(index);
        return index + 1 == points.size() ? from : from * (float) Math.pow(points.get(index + 1) / from, place - index);
    }
}
