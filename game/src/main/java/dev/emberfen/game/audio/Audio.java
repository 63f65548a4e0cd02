package dev.emberfen.game.audio;

import com.jme3.audio.AudioRenderer;
import com.jme3.audio.Listener;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.Sounds;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.Daemons;
import dev.emberfen.game.sim.SimEvent;
import dev.emberfen.game.sim.Simulation;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** All of the game's sound. Use it from the engine's render thread, and close it before the renderer is cleaned up. */
public final class Audio implements AutoCloseable {
    /** OpenAL shares a placed sound between the speakers, at a loss that this makes up for. */
    private static final float PANNING_LOSS = 1.4f;

    /** It starts no thread until it is given work. */
    private final ExecutorService background = Executors.newCachedThreadPool(Daemons.named("synthesis"));

    /** Until the files have been read. */
    private @Nullable CompletableFuture<Mixer> coming;

    private @Nullable Mixer mixer;
    private Mixer.Gains gains = new Mixer.Gains(1, 1, 1);

    /** Returns at once. With no renderer it plays silently, and neither reads nor synthesises anything. */
    public Audio(Assets assets, @Nullable AudioRenderer renderer) {
        if (renderer != null) {
            Listener listener = new Listener();
            listener.setVolume(PANNING_LOSS);
            renderer.setListener(listener);
            coming = CompletableFuture.supplyAsync(() -> prepare(assets, renderer, background), background);
        }
    }

    /** Whether a sound device can be opened; jME throws at start-up if asked for audio with none. */
    public static boolean hasDevice() {
        return Device.opens();
    }

    /** Each is a slider from 0 to 1. The gain is its square, so that the slider's travel seems even. */
    public void setVolumes(float master, float music, float effects, float ambience) {
        float all = gain(master);
        gains = new Mixer.Gains(all * gain(music), all * gain(effects), all * gain(ambience));
        if (mixer != null) {
            mixer.setGains(gains);
        }
    }

    /** Call after each tick. It is passed over unless the last mood given was {@link Mood#PLAYING}. */
    public void heard(Simulation sim, List<SimEvent> events) {
        if (mixer != null) {
            mixer.heard(sim, events);
        }
    }

    /**
     * Call in each frame, with the real time that has passed. An unknown theme sounds as the first.
     *
     * @throws InvalidInputException once, soon after the start, if a sound file is bad; if caught, all stays silent
     */
    public void update(float seconds, Simulation sim, String theme, Mood mood) {
        if (coming != null && coming.isDone()) {
            CompletableFuture<Mixer> done = coming;
            coming = null;
            try {
                mixer = done.join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof InvalidInputException bad ? bad : e;
            }
            mixer.setGains(gains);
        }
        if (mixer != null) {
            mixer.update(seconds, sim, theme, mood);
        }
    }

    public void play(Cue cue) {
        if (mixer != null) {
            mixer.play(cue);
        }
    }

    @Override
    public void close() {
        if (mixer != null) {
            mixer.stop();
            mixer = null;
        }
        coming = null;
        background.shutdownNow();
    }

    private static Mixer prepare(Assets assets, AudioRenderer renderer, Executor background) {
        Sounds sounds = Sounds.read(assets.sounds());
        Bank bank = new Bank();
        background.execute(() -> bank.fill(sounds));
        return new Mixer(sounds, bank, renderer, background, new SplittableRandom());
    }

    private static float gain(float slider) {
        return slider > 0 ? Math.min(1, slider * slider) : 0;
    }
}
