package dev.emberfen.game.content.sound;

import java.util.List;

/**
 * A sound as data: layers that are added up, and brought to a loudness. Times are in seconds, and pitches in hertz.
 *
 * @param name unlike that of any other
 * @param loudness in decibels below full scale
 * @param loop its length if it goes round, or else 0
 * @param takes how many versions of it are made
 * @param vary by how many semitones each playing may be off
 * @param room how much reverb it has, which dies away in {@code tail}
 * @param gap the least time between two playings
 * @param most how many of it may sound together
 */
public record SynthPatch(
        String name,
        float loudness,
        float loop,
        int takes,
        float vary,
        float room,
        float tail,
        float gap,
        int most,
        List<Layer> layers) {
    /** Middle C. A layer is written for this note, and moved to any other that it is to play. */
    public static final float HOME_NOTE = 261.626f;

    /**
     * One source, shaped and filtered.
     *
     * @param pitch the points that it passes through in the time {@code glide}
     * @param lowpass likewise for its filter; empty for none
     * @param formants the resonances that make it a vowel
     */
    public record Layer(
            Source source,
            List<Float> pitch,
            List<Float> lowpass,
            float glide,
            List<Float> formants,
            float gain,
            Envelope envelope,
            Wobble vibrato,
            Wobble tremolo,
            float at,
            Timing timing) {}

    /** What vibrates. */
    public sealed interface Source {}

    /** A sum of sines: a tone, a string or a struck object. */
    public record Partials(List<Partial> partials) implements Source {}

    /** One sine, at a multiple of the pitch, that lasts for a share of the decay. */
    public record Partial(float ratio, float gain, float life) {}

    /** A sine bent by another at a multiple of its pitch. The depth follows the envelope, so it mellows as it fades. */
    public record Fm(float ratio, float depth) implements Source {}

    /** A band of noise about the pitch, which narrows as {@code sharpness} grows. */
    public record Noise(float sharpness) implements Source {}

    /** A rise, a stay and a fall. If it is {@code held}, it stays for the whole of its note or loop. */
    public record Envelope(float attack, float hold, float decay, boolean held) {}

    /** An uneven swing, so many times a second. */
    public record Wobble(float rate, float depth) {}

    /** When a layer sounds. */
    public sealed interface Timing {}

    /** Once for each note, in turn. */
    public record Run(List<Float> notes, float every) implements Timing {}

    /** At random times and strengths, each up to {@code spread} semitones off. Outside a loop they thin out. */
    public record Scatter(int count, float over, float spread) implements Timing {}

    public boolean loops() {
        return loop > 0;
    }
}
