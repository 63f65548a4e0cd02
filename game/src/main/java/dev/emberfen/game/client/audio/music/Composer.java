package dev.emberfen.game.client.audio.music;

import dev.emberfen.game.content.sound.MusicScore;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Generates endless music from a score, a bar at a time. Each round has new tunes, and plays a tune twice, a second
 * tune, the first again, and then a verse with no melody.
 */
final class Composer {
    /** A note for a part: its slot and length in half beats, and its step of the scale. */
    record NoteEvent(int part, int slot, int length, int step, float force) {}

    private static final float RESTING_CHANCE = 0.5f;

    private final MusicScore score;
    private final SplittableRandom random;
    private final Deque<List<NoteEvent>> bars = new ArrayDeque<>();
    private int verseCount;

    Composer(MusicScore score, SplittableRandom random) {
        this.score = score;
        this.random = random;
    }

    List<NoteEvent> nextBar() {
        if (bars.isEmpty()) {
            round();
        }
        return bars.remove();
    }

    private void round() {
        int count = score.progressions().size();
        int first = random.nextInt(count);
        int other = (first + 1 + random.nextInt(Math.max(1, count - 1))) % count;
        Melody tune = Melody.compose(score, score.progressions().get(first), random);
        Melody second = Melody.compose(score, score.progressions().get(other), random);
        List.of(tune, tune, second, tune).forEach(each -> verse(each, true));
        verse(second, false);
    }

    private void verse(Melody tune, boolean withMelody) {
        List<List<NoteEvent>> verse = new ArrayList<>();
        tune.chords().forEach(chord -> verse.add(new ArrayList<>()));
        List<MusicScore.InstrumentPart> melodies = score.parts().stream()
                .filter(part -> part.role() == MusicScore.Role.MELODY)
                .toList();
        verseCount++;
        for (int index = 0; index < score.parts().size(); index++) {
            MusicScore.InstrumentPart part = score.parts().get(index);
            float chance = withMelody || part.chance() == 1 ? part.chance() : part.chance() * RESTING_CHANCE;
            // The melody parts take turns.
            boolean free = part.role() != MusicScore.Role.MELODY
                    || (withMelody && melodies.indexOf(part) == verseCount % melodies.size());
            if (free && random.nextFloat() < chance) {
                write(verse, index, part, tune);
            }
        }
        bars.addAll(verse);
    }

    private void write(List<List<NoteEvent>> verse, int index, MusicScore.InstrumentPart part, Melody tune) {
        List<MusicScore.Bar> figures = part.figures().isEmpty()
                ? List.of()
                : List.of(Melody.pick(part.figures(), random), Melody.pick(part.figures(), random));
        for (int bar = 0; bar < MusicScore.BARS; bar++) {
            int root = tune.chords().get(bar);
            List<MusicScore.BarNote> marks = switch (part.role()) {
                case MELODY -> tune.bars().get(bar).notes();
                case CHORDS -> chord(root);
                case FIGURE -> figure(figures.get(bar % 4 == 3 ? 1 : 0), root, bar == MusicScore.BARS - 1);
            };
            // Each phrase of four bars swells and sinks, and leans on its downbeats.
            float swell = 0.85f + 0.15f * (float) Math.sin(Math.PI * (bar % 4) / 3.5);
            for (MusicScore.BarNote mark : marks) {
                float stress = mark.slot() == 0 ? 1 : mark.slot() % 2 == 0 ? 0.87f : 0.74f;
                float force = swell * stress * random.nextFloat(0.88f, 1);
                verse.get(bar).add(new NoteEvent(index, mark.slot(), mark.length(), mark.step(), force));
            }
        }
    }

    /** Folded into one octave, so that between chords each voice holds its note or moves by one step. */
    private List<MusicScore.BarNote> chord(int root) {
        return List.of(0, 2, 4).stream()
                .map(above -> new MusicScore.BarNote(0, score.slots(), (root + above) % MusicScore.STEPS))
                .toList();
    }

    /** It stops half way through a verse's last bar, for a breath. */
    private List<MusicScore.BarNote> figure(MusicScore.Bar figure, int root, boolean closing) {
        int base = root > 3 ? root - MusicScore.STEPS : root;
        return figure.notes().stream()
                .filter(mark -> !closing || mark.slot() <= score.slots() / 2)
                .map(mark -> new MusicScore.BarNote(
                        mark.slot(),
                        mark.length(),
                        base + MusicScore.STEPS * Math.floorDiv(mark.step(), 3) + 2 * Math.floorMod(mark.step(), 3)))
                .toList();
    }
}
