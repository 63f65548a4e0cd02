package dev.emberfen.game.client.audio.playback;

import com.jme3.audio.AudioRenderer;
import dev.emberfen.game.content.sound.Soundscape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Plays a theme's background sound: loops (beds) that rise and fall in volume, and occasional distant calls. */
public final class Ambience {
    private static final int VOICES = 4;
    private static final float CROSS_FADE = 0.9f;

    private final LoopPlayer beds;
    private final OneShotPlayer calls;
    private final SplittableRandom random;
    private final Map<String, Float> waits = new HashMap<>();
    private double time;

    public Ambience(AudioRenderer renderer, ClipBank bank, SplittableRandom random) {
        this.random = random;
        beds = new LoopPlayer(renderer, bank, CROSS_FADE);
        calls = new OneShotPlayer(renderer, bank, VOICES, random);
    }

    public void setVolume(float volume) {
        beds.setVolume(volume);
        calls.setVolume(volume);
    }

    public void update(float seconds, Soundscape theme, float gain) {
        time += seconds;
        List<SoundRequest> requests = new ArrayList<>();
        for (int i = 0; i < theme.beds().size(); i++) {
            // A swell that is out of step with the loop hides that it repeats.
            double swell = 0.75 + 0.15 * Math.sin(time * (0.23 + 0.07 * i)) + 0.1 * Math.sin(time * 0.089 + 2 * i);
            requests.add(new SoundRequest(theme.beds().get(i), gain * (float) swell, 1, 0));
        }
        beds.update(seconds, requests);
        calls.update(seconds);
        for (Soundscape.AmbientCall call : theme.calls()) {
            float wait =
                    waits.computeIfAbsent(call.sound().name(), name -> call.every() * random.nextFloat(0.3f, 1.7f));
            if (wait > seconds) {
                waits.put(call.sound().name(), wait - seconds);
            } else {
                waits.remove(call.sound().name());
                calls.play(
                        new SoundRequest(call.sound(), gain * random.nextFloat(0.45f, 1), 1, random.nextFloat(-1, 1)));
            }
        }
    }

    public void stop() {
        beds.stop();
        calls.stop();
    }
}
