package dev.emberfen.game.client.audio.synth;

import dev.emberfen.game.content.sound.SynthPatch;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Generates a note's waveform. Each kind is about as loud as a unit sine, so that layers' gains can be compared. */
abstract sealed class Oscillator {
    /** The samples for which pitch and filters stay as they are: one millisecond. */
    static final int BLOCK = 32;

    private static final int TABLE_BITS = 13;
    private static final float[] SINES = sines();

    /** A phase is an int that wraps round once in each cycle. */
    private static final float CYCLE = 0x1p32f;

    /** Partials above this frequency only add harshness, and soon alias. */
    private static final float MAX_HERTZ = 11_000;

    static Oscillator of(SynthPatch.Waveform source, float decay, SplittableRandom random) {
        return switch (source.kind()) {
            case PARTIALS -> new Sines(((SynthPatch.Partials) source).partials(), decay, random);
            case FM -> new Bent((SynthPatch.Fm) source);
            case NOISE -> new Hiss(((SynthPatch.FilteredNoise) source).sharpness(), random);
        };
    }

    /** Writes the next block. {@code level} is that of the envelope, which the caller applies. */
    abstract void fill(float[] block, float hertz, float level);

    private static float[] sines() {
        float[] table = new float[1 << TABLE_BITS];
        for (int i = 0; i < table.length; i++) {
            table[i] = (float) Math.sin(2 * Math.PI * i / table.length);
        }
        return table;
    }

    private static float sine(int phase) {
        return SINES[phase >>> (Integer.SIZE - TABLE_BITS)];
    }

    private static int phaseStep(float hertz) {
        return (int) (hertz * (CYCLE / AudioUnits.SAMPLE_RATE));
    }

    private static final class Sines extends Oscillator {
        private static final float FAINT = 1e-4f;

        private final float[] ratios;
        private final float[] gains;
        private final float[] fading;
        private final int[] phases;

        Sines(List<SynthPatch.Partial> partials, float decay, SplittableRandom random) {
            ratios = new float[partials.size()];
            gains = new float[partials.size()];
            fading = new float[partials.size()];
            phases = new int[partials.size()];
            for (int i = 0; i < ratios.length; i++) {
                SynthPatch.Partial partial = partials.get(i);
                ratios[i] = partial.ratio();
                // The overtones vary a little, as those of a real instrument do.
                gains[i] = partial.gain() * (i == 0 ? 1 : random.nextFloat(0.8f, 1.2f));
                fading[i] = (float)
                        Math.exp(-Note.DECAY_RATE * (1 / partial.life() - 1) / (decay * AudioUnits.SAMPLE_RATE));
                phases[i] = i == 0 ? 0 : random.nextInt();
            }
        }

        @Override
        void fill(float[] block, float hertz, float level) {
            Arrays.fill(block, 0);
            for (int n = 0; n < ratios.length; n++) {
                if (gains[n] > FAINT && hertz * ratios[n] < MAX_HERTZ) {
                    int step = phaseStep(hertz * ratios[n]);
                    int phase = phases[n];
                    float gain = gains[n];
                    for (int i = 0; i < BLOCK; i++) {
                        block[i] += gain * sine(phase);
                        phase += step;
                        gain *= fading[n];
                    }
                    phases[n] = phase;
                    gains[n] = gain;
                }
            }
        }
    }

    private static final class Bent extends Oscillator {
        private final SynthPatch.Fm fm;
        private int carrier;
        private int modulator;
        private float depth;

        Bent(SynthPatch.Fm fm) {
            this.fm = fm;
        }

        @Override
        void fill(float[] block, float hertz, float level) {
            float change = (fm.depth() * level * CYCLE / (2 * (float) Math.PI) - depth) / BLOCK;
            for (int i = 0; i < BLOCK; i++) {
                depth += change;
                block[i] = sine(carrier + (int) (long) (depth * sine(modulator)));
                carrier += phaseStep(hertz);
                modulator += phaseStep(hertz * fm.ratio());
            }
        }
    }

    private static final class Hiss extends Oscillator {
        private final float sharpness;
        private final SplittableRandom random;

        /** Two in a row, because the skirts of one let through enough treble to sound like static. */
        private final Filter first = new Filter();

        private final Filter second = new Filter();

        Hiss(float sharpness, SplittableRandom random) {
            this.sharpness = sharpness;
            this.random = random;
        }

        @Override
        void fill(float[] block, float hertz, float level) {
            first.tune(hertz, sharpness);
            second.tune(hertz, sharpness);
            // A narrower band holds less of the noise's power.
            float gain = (float) Math.sqrt(AudioUnits.SAMPLE_RATE * sharpness / hertz) * 0x1p-31f;
            for (int i = 0; i < BLOCK; i++) {
                block[i] = second.band(first.band(gain * (float) random.nextInt()));
            }
        }
    }
}
