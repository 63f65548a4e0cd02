package dev.emberfen.game.client.audio.playback;

import com.jme3.audio.AudioRenderer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Plays the requested looping sounds, and eases each toward its gain and pan. */
public final class LoopPlayer {
    /** With the one-shots and the music, this stays within the engine's 64 channels. */
    private static final int MAX_LOOPS = 14;

    private static final float SILENT = 0.003f;

    private final AudioRenderer renderer;
    private final ClipBank bank;
    private final float lag;
    /** By clip, so that a sound which is replaced as it loops fades into the new one. */
    private final Map<Clip, Running> running = new LinkedHashMap<>();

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

    public void update(float seconds, List<SoundRequest> requests) {
        Map<Clip, SoundRequest> requested = new HashMap<>();
        for (SoundRequest request : requests) {
            List<Clip> takes = bank.takes(request.patch());
            if (takes.isEmpty()) {
                continue;
            }
            Clip clip = takes.get(0);
            requested.merge(clip, request, LoopPlayer::combine);
            if (!running.containsKey(clip) && running.size() < MAX_LOOPS) {
                running.put(clip, new Running(new Voice(renderer, clip.buffer(), true, 1), request.pan()));
            }
        }
        float share = 1 - (float) Math.exp(-seconds / lag);
        running.entrySet().removeIf(entry -> {
            Running loop = entry.getValue();
            SoundRequest request = requested.get(entry.getKey());
            loop.ease(share, request == null ? 0 : request.gain(), request == null ? loop.pan : request.pan());
            boolean over = request == null && loop.gain < SILENT;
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

    /** Many sources share one voice, which lies between them and is never louder than its patch's loudness. */
    private static SoundRequest combine(SoundRequest one, SoundRequest other) {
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
