package dev.emberfen.game.content.sound;

import java.util.List;
import java.util.Optional;

/**
 * The definition of a synthesized sound: layers that are mixed and normalized. Times are in seconds, and pitches in
 * hertz.
 *
 * @param loop its length if it loops, or else 0
 *
 * @param room how much reverb it has, which dies away in {@code tail}
 *
 */
public record SynthPatch(
        String name,
        float loudness,
        float loop,
        int variations,
        float pitchVariation,
        float room,
        float tail,
        float gap,
        int maxInstances,
        List<SynthLayer> layers)
        implements SoundPatch {
    /** Middle C. A layer is written for this note, and moved to any other that it is to play. */
    public static final float MIDDLE_C = 261.626f;

    /**
     * One source, shaped and filtered.
     *
     * @param pitch the points that it passes through in the time {@code glide}
     * @param lowpass likewise for its filter; empty for none
     * @param formants the resonances that make it a vowel
     */
    public record SynthLayer(
            Waveform source,
            List<Float> pitch,
            List<Float> lowpass,
            float glide,
            List<Float> formants,
            float gain,
            Envelope envelope,
            Modulation vibrato,
            Modulation tremolo,
            float at,
            Timing timing) {}

    /** The oscillator of a layer. */
    public sealed interface Waveform {
        /** One constant for each record, so that code can use an exhaustive switch. */
        enum Kind {
            PARTIALS,
            FM,
            NOISE
        }

        Kind kind();
    }

    /** A sum of sines: a tone, a string or a struck object. */
    public record Partials(List<Partial> partials) implements Waveform {
        @Override
        public Kind kind() {
            return Kind.PARTIALS;
        }
    }

    /** One sine, at a multiple of the pitch, that lasts for a share of the decay. */
    public record Partial(float ratio, float gain, float life) {}

    /**
     * Frequency modulation by a sine at a multiple of the pitch. The depth follows the envelope, so it mellows as it
     * fades.
     */
    public record Fm(float ratio, float depth) implements Waveform {
        @Override
        public Kind kind() {
            return Kind.FM;
        }
    }

    /** A band of noise about the pitch, which narrows as {@code sharpness} grows. */
    public record FilteredNoise(float sharpness) implements Waveform {
        @Override
        public Kind kind() {
            return Kind.NOISE;
        }
    }

    /** An amplitude envelope. If it is {@code held}, it sustains for the whole of its note or loop. */
    public record Envelope(float attack, float hold, float decay, boolean held) {}

    /** An irregular vibrato or tremolo, at {@code rate} cycles a second. */
    public record Modulation(float rate, float depth) {}

    /** When a layer sounds. */
    public sealed interface Timing {
        /** One constant for each record, so that code can use an exhaustive switch. */
        enum Pattern {
            SEQUENCE,
            SCATTER
        }

        Pattern kind();
    }

    /** Once for each note, in turn. */
    public record Sequence(List<Float> notes, float every) implements Timing {
        @Override
        public Pattern kind() {
            return Pattern.SEQUENCE;
        }
    }

    /** At random times and strengths, each up to {@code spread} semitones off. Outside a loop they thin out. */
    public record RandomTiming(int count, float over, float spread) implements Timing {
        @Override
        public Pattern kind() {
            return Pattern.SCATTER;
        }
    }

    @Override
    public boolean loops() {
        return loop > 0;
    }

    @Override
    public Optional<SoundPatch> as(boolean asLoop) {
        return asLoop == loops() ? Optional.of(this) : Optional.empty();
    }
}
