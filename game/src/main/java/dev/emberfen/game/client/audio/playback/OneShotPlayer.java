package dev.emberfen.game.client.audio.playback;

import com.jme3.audio.AudioRenderer;
import dev.emberfen.game.client.audio.synth.AudioUnits;
import dev.emberfen.game.content.sound.SoundPatch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Plays sounds that do not loop, with random variation and limits on their number and total loudness. */
public final class OneShotPlayer {
    /** The most that the peaks of all voices may come to, added as unrelated sounds add: by their squares. */
    private static final float HEADROOM = 0.75f;

    /** How much softer a sound is for each copy of it that is still strong. */
    private static final float DUPLICATE_GAIN = 0.75f;

    private static final float MIN_GAIN = 0.05f;

    private record ActiveSound(SoundPatch patch, Voice voice, Clip clip, double start, float gain) {}

    /** When a sound may next be played, and which take it had last. */
    private record Cooldown(double due, int take) {}

    private final AudioRenderer renderer;
    private final ClipBank bank;
    private final int maxVoices;
    private final SplittableRandom random;
    private final List<ActiveSound> active = new ArrayList<>();
    private final Map<String, Cooldown> cooldowns = new HashMap<>();
    private double now;
    private float volume = 1;

    public OneShotPlayer(AudioRenderer renderer, ClipBank bank, int maxVoices, SplittableRandom random) {
        this.renderer = renderer;
        this.bank = bank;
        this.maxVoices = maxVoices;
        this.random = random;
    }

    public void setVolume(float to) {
        volume = to;
        active.forEach(each -> each.voice().setGain(each.gain() * volume));
    }

    public void update(float seconds) {
        now += seconds;
        active.removeIf(each -> !each.voice().isPlaying());
    }

    public void play(SoundRequest request) {
        SoundPatch patch = request.patch();
        List<Clip> takes = bank.takes(patch);
        Cooldown last = cooldowns.getOrDefault(patch.name(), new Cooldown(0, 0));
        if (takes.isEmpty() || volume == 0 || now < last.due()) {
            return;
        }
        int take = (last.take() + 1 + random.nextInt(Math.max(1, takes.size() - 1))) % takes.size();
        Clip clip = takes.get(take);
        List<ActiveSound> same = active.stream()
                .filter(each -> each.patch().name().equals(patch.name()))
                .toList();
        long strong = same.stream()
                .filter(each -> peak(each) > each.gain() * clip.peakAfter(0) / 4)
                .count();
        float wanted = request.gain() * random.nextFloat(0.85f, 1) * (float) Math.pow(DUPLICATE_GAIN, (double) strong);
        float gain = Math.min(wanted, spareHeadroom() / Math.max(MIN_GAIN, clip.peakAfter(0)));
        float peak = gain * clip.peakAfter(0);
        if (gain < MIN_GAIN || !makeRoom(same, patch.maxInstances(), peak) || !makeRoom(active, maxVoices, peak)) {
            return;
        }
        float pitch = request.pitch() * AudioUnits.ratio(patch.pitchVariation() * random.nextFloat(-1, 1));
        Voice voice = new Voice(renderer, clip.buffer(), false, pitch);
        voice.setGain(gain * volume);
        voice.setPan(request.pan());
        voice.start();
        active.add(new ActiveSound(patch, voice, clip, now, gain));
        // An uneven gap, or a long chain would rattle in time with the beats.
        cooldowns.put(patch.name(), new Cooldown(now + patch.gap() * random.nextFloat(1, 1.7f), take));
    }

    public void stop() {
        active.forEach(each -> each.voice().stop());
        active.clear();
    }

    /** If the group is full, its quietest voice is stolen, but only by a sound that is loud enough to mask the cut. */
    private boolean makeRoom(List<ActiveSound> group, int limit, float peak) {
        if (group.size() < limit) {
            return true;
        }
        ActiveSound faintest =
                group.stream().min(Comparator.comparingDouble(this::peak)).orElseThrow();
        if (peak(faintest) > peak / 2) {
            return false;
        }
        faintest.voice().stop();
        return active.remove(faintest);
    }

    private float spareHeadroom() {
        double used =
                active.stream().mapToDouble(each -> peak(each) * peak(each)).sum();
        return (float) Math.sqrt(Math.max(0, HEADROOM * HEADROOM - used));
    }

    /** The peak of the part that has yet to play. */
    private float peak(ActiveSound each) {
        return each.gain()
                * each.clip()
                        .peakAfter((float) (now - each.start()) * each.voice().getPitch());
    }
}
