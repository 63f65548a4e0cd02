package dev.emberfen.game.content.sound;

import java.util.Comparator;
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

    /** The music of a region that is only so far restored. Chords come back first, then figures, and last the melodies. */
    public MusicScore restoredTo(float share) {
        if (share >= 1 || parts.isEmpty()) {
            return this;
        }
        List<Role> order = List.of(Role.CHORDS, Role.FIGURE, Role.MELODY);
        List<InstrumentPart> playing = parts.stream()
                .sorted(Comparator.comparingInt(part -> order.indexOf(part.role())))
                .limit(Math.max(1, (int) Math.ceil(share * parts.size())))
                .toList();
        return new MusicScore(tempo, slots, key, scale, room, tail, progressions, motifs, endings, playing);
    }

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
