package dev.emberfen.game.client.audio.playback;

import com.jme3.audio.AudioRenderer;
import dev.emberfen.game.client.audio.synth.AudioUnits;
import dev.emberfen.game.content.sound.SynthPatch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Plays sounds that end by themselves: each time a little differently, and never too many or too loud together. */
public final class OneShotPlayer {
    /** The most that the peaks of all voices may come to, added as unrelated sounds add: by their squares. */
    private static final float HEADROOM = 0.75f;

    /** How much softer a sound is for each copy of it that is still strong. */
    private static final float CROWDING = 0.75f;

    private static final float FAINTEST = 0.05f;

    private record Sounding(SynthPatch patch, Voice voice, Clip clip, double start, float gain) {}

    /** When a sound may next be played, and which take it had last. */
    private record Turn(double due, int take) {}

    private final AudioRenderer renderer;
    private final ClipBank bank;
    private final int most;
    private final SplittableRandom random;
    private final List<Sounding> sounding = new ArrayList<>();
    private final Map<String, Turn> turns = new HashMap<>();
    private double now;
    private float volume = 1;

    public OneShotPlayer(AudioRenderer renderer, ClipBank bank, int most, SplittableRandom random) {
        this.renderer = renderer;
        this.bank = bank;
        this.most = most;
        this.random = random;
    }

    public void setVolume(float to) {
        volume = to;
        sounding.forEach(each -> each.voice().setGain(each.gain() * volume));
    }

    public void update(float seconds) {
        now += seconds;
        sounding.removeIf(each -> !each.voice().isPlaying());
    }

    public void play(SoundRequest play) {
        SynthPatch patch = play.patch();
        List<Clip> takes = bank.takes(patch);
        Turn last = turns.getOrDefault(patch.name(), new Turn(0, 0));
        if (takes.isEmpty() || volume == 0 || now < last.due()) {
            return;
        }
        int take = (last.take() + 1 + random.nextInt(Math.max(1, takes.size() - 1))) % takes.size();
        Clip clip = takes.get(take);
        List<Sounding> same = sounding.stream()
                .filter(each -> each.patch().name().equals(patch.name()))
                .toList();
        long strong = same.stream()
                .filter(each -> peak(each) > each.gain() * clip.peakAfter(0) / 4)
                .count();
        float wanted = play.gain() * random.nextFloat(0.85f, 1) * (float) Math.pow(CROWDING, (double) strong);
        float gain = Math.min(wanted, spare() / Math.max(FAINTEST, clip.peakAfter(0)));
        float peak = gain * clip.peakAfter(0);
        if (gain < FAINTEST || !makeRoom(same, patch.most(), peak) || !makeRoom(sounding, most, peak)) {
            return;
        }
        float pitch = play.pitch() * AudioUnits.ratio(patch.vary() * random.nextFloat(-1, 1));
        Voice voice = new Voice(renderer, clip.buffer(), false, pitch);
        voice.setGain(gain * volume);
        voice.setPan(play.pan());
        voice.start();
        sounding.add(new Sounding(patch, voice, clip, now, gain));
        // An uneven gap, or a long chain would rattle in time with the beats.
        turns.put(patch.name(), new Turn(now + patch.gap() * random.nextFloat(1, 1.7f), take));
    }

    public void stop() {
        sounding.forEach(each -> each.voice().stop());
        sounding.clear();
    }

    /** If the group is full its faintest gives way, but only to a sound that is strong enough to cover the cut. */
    private boolean makeRoom(List<Sounding> group, int limit, float peak) {
        if (group.size() < limit) {
            return true;
        }
        Sounding faintest =
                group.stream().min(Comparator.comparingDouble(this::peak)).orElseThrow();
        if (peak(faintest) > peak / 2) {
            return false;
        }
        faintest.voice().stop();
        return sounding.remove(faintest);
    }

    private float spare() {
        double used =
                sounding.stream().mapToDouble(each -> peak(each) * peak(each)).sum();
        return (float) Math.sqrt(Math.max(0, HEADROOM * HEADROOM - used));
    }

    /** The highest that it has yet to reach. */
    private float peak(Sounding each) {
        return each.gain()
                * each.clip()
                        .peakAfter((float) (now - each.start()) * each.voice().getPitch());
    }
}
