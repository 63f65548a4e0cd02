package dev.emberfen.game.client.audio.music;

import dev.emberfen.game.client.audio.synth.AudioUnits;
import dev.emberfen.game.client.audio.synth.Filter;
import dev.emberfen.game.client.audio.synth.Note;
import dev.emberfen.game.client.audio.synth.Reverb;
import dev.emberfen.game.client.audio.synth.Synth;
import dev.emberfen.game.content.sound.MusicScore;
import dev.emberfen.game.content.sound.SynthPatch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Synthesises a {@link Composer}'s notes as endless stereo samples. */
final class MusicRenderer {
    /** The greatest random delay of a note in seconds, so that the timing sounds human. */
    private static final float TIMING_JITTER = 0.014f;

    private final MusicScore score;
    private final SplittableRandom random;
    private final Composer composer;
    private final Reverb reverb;
    private final float slotSeconds;
    private final int barLength;
    private final List<Float> gains = new ArrayList<>();
    private final Filter leftRumble = new Filter().tune(35, Filter.FLAT);
    private final Filter rightRumble = new Filter().tune(35, Filter.FLAT);

    // From the start of the present bar to the end of the last note that rings on past it.
    private float[] left;
    private float[] right;
    private float[] solo;
    private int at;

    MusicRenderer(MusicScore score, SplittableRandom random) {
        this.score = score;
        this.random = random;
        composer = new Composer(score, random);
        reverb = new Reverb(score.room(), score.tail());
        slotSeconds = 30 / score.tempo();
        barLength = AudioUnits.samples(slotSeconds * score.slots());
        left = new float[barLength];
        right = new float[barLength];
        solo = new float[barLength];
        for (MusicScore.InstrumentPart part : score.parts()) {
            List<Note> trial = Synth.notes(part.instrument(), 0, ratio(part, 2), 1, 1, random);
            gains.add(Synth.gainFor(part.instrument(), Synth.dry(trial, 0, random)));
        }
        playBar();
    }

    /** Adds the next frames, left then right, while its gain goes from one value to another. */
    void addTo(float[] frames, float from, float to) {
        for (int i = 0; i < frames.length; i += 2, at++) {
            if (at == barLength) {
                dropBar(left);
                dropBar(right);
                at = 0;
                playBar();
            }
            float gain = from + (to - from) * i / frames.length;
            reverb.feed((left[at] + right[at]) / 2);
            frames[i] += gain * leftRumble.high(left[at] + reverb.left());
            frames[i + 1] += gain * rightRumble.high(right[at] + reverb.right());
        }
    }

    private void dropBar(float[] side) {
        System.arraycopy(side, barLength, side, 0, side.length - barLength);
        Arrays.fill(side, side.length - barLength, side.length, 0);
    }

    private void playBar() {
        for (Composer.NoteEvent event : composer.nextBar()) {
            MusicScore.InstrumentPart part = score.parts().get(event.part());
            float start = event.slot() * slotSeconds + random.nextFloat(TIMING_JITTER);
            float gain = gains.get(event.part()) * event.force();
            // The notes of a chord are panned a little apart.
            float pan = part.pan() + (part.role() == MusicScore.Role.CHORDS ? (event.step() % 3 - 1) * 0.4f : 0);
            Synth.notes(part.instrument(), start, ratio(part, event.step()), gain, event.length() * slotSeconds, random)
                    .forEach(note -> add(note, AudioUnits.clamp(pan, -1, 1)));
        }
    }

    private void add(Note note, float pan) {
        int end = note.end();
        if (end > solo.length) {
            left = Arrays.copyOf(left, end + AudioUnits.SAMPLE_RATE);
            right = Arrays.copyOf(right, left.length);
            solo = new float[left.length];
        }
        note.addTo(solo, random);
        float toLeft = (float) Math.sqrt(1 - pan);
        float toRight = (float) Math.sqrt(1 + pan);
        for (int i = AudioUnits.samples(note.start()); i < end; i++) {
            left[i] += toLeft * solo[i];
            right[i] += toRight * solo[i];
            solo[i] = 0;
        }
    }

    private float ratio(MusicScore.InstrumentPart part, int step) {
        int octave = part.octave() + Math.floorDiv(step, MusicScore.STEPS);
        int semitones = 12 * octave + score.scale().get(Math.floorMod(step, MusicScore.STEPS));
        return score.key() / SynthPatch.MIDDLE_C * AudioUnits.ratio((float) semitones);
    }
}
