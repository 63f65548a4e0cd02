package dev.emberfen.game.audio;

import com.jme3.audio.AudioRenderer;
import dev.emberfen.game.content.Soundscape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** A theme's beds, which swell and sink, and its far-off calls. */
final class Ambience {
    private static final int VOICES = 4;
    private static final float CROSS_FADE = 0.9f;

    private final Loops beds;
    private final Shots calls;
    private final SplittableRandom random;
    private final Map<String, Float> waits = new HashMap<>();
    private double time;

    Ambience(AudioRenderer renderer, Bank bank, SplittableRandom random) {
        this.random = random;
        beds = new Loops(renderer, bank, CROSS_FADE);
        calls = new Shots(renderer, bank, VOICES, random);
    }

    void setVolume(float volume) {
        beds.setVolume(volume);
        calls.setVolume(volume);
    }

    void update(float seconds, Soundscape theme, float gain) {
        time += seconds;
        List<Play> wishes = new ArrayList<>();
        for (int i = 0; i < theme.beds().size(); i++) {
            // A swell that is out of step with the loop hides that it repeats.
            double swell = 0.75 + 0.15 * Math.sin(time * (0.23 + 0.07 * i)) + 0.1 * Math.sin(time * 0.089 + 2 * i);
            wishes.add(new Play(theme.beds().get(i), gain * (float) swell, 1, 0));
        }
        beds.update(seconds, wishes);
        calls.update(seconds);
        for (Soundscape.Call call : theme.calls()) {
            float wait =
                    waits.computeIfAbsent(call.sound().name(), name -> call.every() * random.nextFloat(0.3f, 1.7f));
            if (wait > seconds) {
                waits.put(call.sound().name(), wait - seconds);
            } else {
                waits.remove(call.sound().name());
                calls.play(new Play(call.sound(), gain * random.nextFloat(0.45f, 1), 1, random.nextFloat(-1, 1)));
            }
        }
    }

    void stop() {
        beds.stop();
        calls.stop();
    }
}
