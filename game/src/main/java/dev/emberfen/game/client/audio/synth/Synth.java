package dev.emberfen.game.client.audio.synth;

import dev.emberfen.game.content.sound.SoundPatch;
import dev.emberfen.game.content.sound.SynthPatch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Turns a patch into samples. The same patch and take always give the same ones. */
public final class Synth {
    /** No sample is higher, whatever loudness is asked for. */
    static final float CEILING = 0.7f;

    private static final float LOOP_OVERLAP = 0.6f;
    static final float HIGH_PASS_HERTZ = 35;
    static final int FADE = AudioUnits.samples(0.02f);

    /** A tail is cut where it has fallen this far below the peak. */
    static final float INAUDIBLE = AudioUnits.gain(-52);

    private Synth() {}

    public static float[] render(SynthPatch patch, int take) {
        SplittableRandom random = new SplittableRandom(31L * patch.name().hashCode() + take);
        List<Note> notes = notes(patch, 0, 1, 1, patch.loop(), random);
        float[] raw = dry(notes, FADE + AudioUnits.samples(patch.room() > 0 ? patch.tail() : 0.1f), random);
        Filter rumble = new Filter().tune(HIGH_PASS_HERTZ, Filter.FLAT);
        Reverb reverb = new Reverb(patch.room(), patch.tail());
        for (int i = 0; i < raw.length; i++) {
            raw[i] = rumble.high(raw[i]);
            if (patch.room() > 0) {
                reverb.feed(raw[i]);
                raw[i] += reverb.left();
            }
        }
        float[] samples = patch.loops() ? wrapIntoLoop(raw, AudioUnits.samples(patch.loop())) : trimmed(raw);
        return leveled(patch, samples);
    }

    static float[] leveled(SoundPatch patch, float[] samples) {
        float gain = gainFor(patch, samples);
        for (int i = 0; i < samples.length; i++) {
            samples[i] *= gain;
        }
        return samples;
    }

    /** What brings the samples to the patch's loudness. */
    public static float gainFor(SoundPatch patch, float[] samples) {
        float strength = patch.loops() ? LevelMeter.steady(samples) : LevelMeter.loudest(samples);
        float peak = LevelMeter.peak(samples, 0, samples.length);
        return peak < 1e-6f ? 0 : Math.min(AudioUnits.gain(patch.loudness()) / strength, CEILING / peak);
    }

    /** The notes by themselves, with some silent samples after them. */
    public static float[] dry(List<Note> notes, int silence, SplittableRandom random) {
        float[] samples = new float[notes.stream().mapToInt(Note::end).max().orElse(0) + silence];
        notes.forEach(note -> note.addTo(samples, random));
        return samples;
    }

    /** The notes of one playing of a patch. Held notes last for {@code length} seconds. */
    public static List<Note> notes(
            SynthPatch patch, float start, float ratio, float gain, float length, SplittableRandom random) {
        List<Note> notes = new ArrayList<>();
        for (SynthPatch.SynthLayer layer : patch.layers()) {
            SynthPatch.Envelope envelope = fitted(layer.envelope(), patch, length);
            float at = start + layer.at();
            float strength = gain * layer.gain();
            switch (layer.timing().kind()) {
                case SEQUENCE -> {
                    SynthPatch.Sequence run = (SynthPatch.Sequence) layer.timing();
                    for (int i = 0; i < run.notes().size(); i++) {
                        float moved = ratio * run.notes().get(i) / SynthPatch.MIDDLE_C;
                        notes.add(new Note(layer, envelope, at + i * run.every(), moved, strength));
                    }
                }
                case SCATTER -> {
                    SynthPatch.RandomTiming scatter = (SynthPatch.RandomTiming) layer.timing();
                    for (int i = 0; i < scatter.count(); i++) {
                        // Each note has its own slice of the time, or they would bunch up.
                        float share = (i + random.nextFloat()) / scatter.count();
                        float late = patch.loops() ? share : share * (0.4f + 0.6f * share);
                        float force = random.nextFloat(0.35f, 1) * (patch.loops() ? 1 : 1 - 0.75f * late);
                        float moved = ratio * AudioUnits.ratio(scatter.spread() * random.nextFloat(-1, 1));
                        notes.add(new Note(layer, envelope, at + late * scatter.over(), moved, strength * force));
                    }
                }
            }
        }
        return notes;
    }

    private static SynthPatch.Envelope fitted(SynthPatch.Envelope given, SynthPatch patch, float length) {
        if (!given.held()) {
            return given;
        }
        return patch.loops()
                ? new SynthPatch.Envelope(LOOP_OVERLAP, length - LOOP_OVERLAP, LOOP_OVERLAP, true)
                : new SynthPatch.Envelope(given.attack(), Math.max(0, length - given.attack()), given.decay(), true);
    }

    /** What rings on past the end is added to the start, so there is no seam. */
    private static float[] wrapIntoLoop(float[] raw, int length) {
        float[] loop = new float[length];
        for (int i = 0; i < raw.length; i++) {
            loop[i % length] += raw[i] * Math.min(1, (float) (raw.length - i) / FADE);
        }
        return loop;
    }

    private static float[] trimmed(float[] raw) {
        float faint = LevelMeter.peak(raw, 0, raw.length) * INAUDIBLE;
        int end = raw.length - FADE;
        while (end > 0 && Math.abs(raw[end]) < faint) {
            end--;
        }
        float[] samples = Arrays.copyOf(raw, end + FADE);
        for (int i = 0; i < FADE; i++) {
            samples[samples.length - 1 - i] *= (float) i / FADE;
        }
        return samples;
    }
}
