package dev.emberfen.game.client.audio.playback;

import com.jme3.audio.AudioRenderer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Keeps running the loops that are wished for, and eases each toward its gain and place. */
public final class LoopPlayer {
    /** With the shots and the music, this stays within the engine's 64 channels. */
    private static final int MOST = 14;

    private static final float SILENT = 0.003f;

    private final AudioRenderer renderer;
    private final ClipBank bank;
    private final float lag;
    private final Map<String, Running> running = new LinkedHashMap<>();
    private float volume = 1;

    /** A loop goes two thirds of the way to a new gain in {@code lag} seconds. */
    public LoopPlayer(AudioRenderer renderer, ClipBank bank, float lag) {
        this.renderer = renderer;
        this.bank = bank;
        this.lag = lag;
    }

    public void setVolume(float to) {
        volume = to;
        running.values().forEach(loop -> loop.voice.setGain(loop.gain * volume));
    }

    public void update(float seconds, List<SoundRequest> wishes) {
        Map<String, SoundRequest> wished = new HashMap<>();
        for (SoundRequest wish : wishes) {
            String name = wish.patch().name();
            wished.merge(name, wish, LoopPlayer::together);
            List<Clip> takes = bank.takes(wish.patch());
            if (!running.containsKey(name) && !takes.isEmpty() && running.size() < MOST) {
                running.put(name, new Running(new Voice(renderer, takes.get(0).buffer(), true, 1), wish.pan()));
            }
        }
        float share = 1 - (float) Math.exp(-seconds / lag);
        running.entrySet().removeIf(entry -> {
            Running loop = entry.getValue();
            SoundRequest wish = wished.get(entry.getKey());
            loop.ease(share, wish == null ? 0 : wish.gain(), wish == null ? loop.pan : wish.pan());
            boolean over = wish == null && loop.gain < SILENT;
            if (over) {
                loop.voice.stop();
            }
            return over;
        });
    }

    public void stop() {
        running.values().forEach(loop -> loop.voice.stop());
        running.clear();
    }

    /** Many sources share one voice, which lies between them and is never louder than its patch says. */
    private static SoundRequest together(SoundRequest one, SoundRequest other) {
        float sum = Math.max(SILENT, one.gain() + other.gain());
        return new SoundRequest(
                one.patch(),
                Math.min(1, (float) Math.hypot(one.gain(), other.gain())),
                1,
                (one.pan() * one.gain() + other.pan() * other.gain()) / sum);
    }

    private final class Running {
        private final Voice voice;
        private float gain;
        private float pan;

        Running(Voice voice, float pan) {
            this.voice = voice;
            this.pan = pan;
        }

        void ease(float share, float toGain, float toPan) {
            gain += share * (toGain - gain);
            pan += share * (toPan - pan);
            voice.setGain(gain * volume);
            voice.setPan(pan);
            // Not only at first: the engine drops every voice when the device changes.
            if (!voice.isPlaying()) {
                voice.start();
            }
        }
    }
}
