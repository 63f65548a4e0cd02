package dev.emberfen.game.content.sound;

import java.util.List;

/**
 * What a theme's music is composed from. A step is a place in the scale, with 0 for the key note and 7 for its octave.
 *
 * @param tempo beats a minute
 * @param slots half beats to the bar
 * @param key in hertz
 * @param scale seven notes, in semitones above the key
 * @param progressions each has the step of the chord's root for {@link #BARS} bars
 * @param motifs the shapes from which tunes are built, in steps
 * @param endings those with which a phrase closes
 */
public record MusicScore(
        float tempo,
        int slots,
        float key,
        List<Integer> scale,
        float room,
        float tail,
        List<List<Integer>> progressions,
        List<Bar> motifs,
        List<Bar> endings,
        List<InstrumentPart> parts) {
    public static final int STEPS = 7;
    public static final int BARS = 8;

    /** The notes of one bar. */
    public record Bar(List<BarNote> notes) {}

    /** A note: its first slot, its length in slots and its step in the scale. */
    public record BarNote(int slot, int length, int step) {}

    /** What a part does. */
    public enum Role {
        MELODY,
        CHORDS,
        FIGURE
    }

    /**
     * One instrument's part.
     *
     * @param chance how likely it is to join in a verse
     * @param figures accompaniment patterns, whose numbers index the notes of the current chord
     */
    public record InstrumentPart(
            Role role, SynthPatch instrument, int octave, float pan, float chance, List<Bar> figures) {}
}
