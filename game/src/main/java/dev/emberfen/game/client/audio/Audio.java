package dev.emberfen.game.client.audio;

import com.jme3.audio.Listener;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.client.audio.device.SoundOutput;
import dev.emberfen.game.client.audio.playback.ClipBank;
import dev.emberfen.game.content.sound.Sounds;
import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.DaemonThreads;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.SimEvent;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The entry point for all of the game's sound. With no device it is silent, and it opens one whenever one appears. */
public final class Audio implements AutoCloseable {
    /** OpenAL shares a placed sound between the speakers, at a loss that this makes up for. */
    private static final float PANNING_LOSS = 1.4f;

    private static final long CHECK_DEVICE_MILLIS = 200;
    private static final long LOOK_FOR_DEVICE_MILLIS = 2000;
    private static final long CLOSING_SECONDS = 5;

    private final Assets assets;
    private final FeatureSet features;
    private final Supplier<Optional<SoundOutput>> outputs;
    private final ExecutorService background = Executors.newCachedThreadPool(DaemonThreads.named("sound"));
    private final ExecutorService loading = Executors.newSingleThreadExecutor(DaemonThreads.named("clips"));
    private final CountDownLatch closing = new CountDownLatch(1);
    private final CountDownLatch closed = new CountDownLatch(1);
    private final ClipBank bank = new ClipBank();

    /** Made when there is first a device to play the sounds. */
    private volatile @Nullable SoundLoader loader;

    private @Nullable Mixer mixer;
    private @Nullable InvalidInputException badFile;
    private Mixer.Gains gains = new Mixer.Gains(1, 1, 1);

    /** Returns at once. {@code outputs} tries to open a device, and is called on another thread. */
    public Audio(Assets assets, FeatureSet features, Supplier<Optional<SoundOutput>> outputs) {
        this.features = features;
        this.assets = assets;
        this.outputs = outputs;
        background.execute(() -> DaemonThreads.runLogged(this::watchDevices));
    }

    private void watchDevices() {
        try {
            do {
                outputs.get().ifPresent(this::playUntilUnplugged);
            } while (!closesWithin(LOOK_FOR_DEVICE_MILLIS));
        } catch (InvalidInputException e) {
            synchronized (this) {
                badFile = e;
            }
        } finally {
            closed.countDown();
        }
    }

    private void playUntilUnplugged(SoundOutput output) {
        ExecutorService composer = Executors.newSingleThreadExecutor(DaemonThreads.named("music"));
        try {
            Listener listener = new Listener();
            listener.setVolume(PANNING_LOSS);
            output.renderer().setListener(listener);
            use(new Mixer(loader()::sounds, bank, output.renderer(), composer, new SplittableRandom()));
            while (output.isConnected() && !closesWithin(CHECK_DEVICE_MILLIS)) {
                // Playback is driven by update() on the game thread.
            }
        } finally {
            use(null);
            composer.shutdownNow();
            output.close();
        }
    }

    private SoundLoader loader() {
        SoundLoader made = loader;
        if (made == null) {
            made = new SoundLoader(assets, Sounds.read(assets.sounds(), features), bank, loading);
            loader = made;
        }
        return made;
    }

    private synchronized void use(@Nullable Mixer next) {
        if (mixer != null) {
            mixer.stop();
        }
        mixer = next;
        if (next != null) {
            next.setGains(gains);
        }
    }

    private boolean closesWithin(long millis) {
        try {
            return closing.await(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }

    /** Each is a slider from 0 to 1. The gain is its square, so that the slider's travel seems even. */
    public synchronized void setVolumes(float master, float music, float effects, float ambience) {
        float all = gain(master);
        gains = new Mixer.Gains(all * gain(music), all * gain(effects), all * gain(ambience));
        if (mixer != null) {
            mixer.setGains(gains);
        }
    }

    /** Call after each tick. It is ignored unless the last mode given was {@link AudioMode#PLAYING}. */
    public synchronized void onEvents(SimView sim, List<SimEvent> events) {
        if (mixer != null) {
            mixer.onEvents(sim, events);
        }
    }

    /**
     * Call in each frame, with the real time that has passed. The sounds become those of the simulation's pack. An unknown theme falls back to the first.
     *
     * @throws InvalidInputException once, if one of the game's own sound files is bad; if caught, all stays silent
     */
    public synchronized void update(float seconds, SimView sim, String theme, AudioMode mode) {
        InvalidInputException bad = badFile;
        badFile = null;
        if (bad != null) {
            throw bad;
        }
        if (mixer != null) {
            loader().follow(sim.level().rules(), theme);
            mixer.update(seconds, sim, theme, mode);
        }
    }

    public synchronized void play(UiSound cue) {
        if (mixer != null) {
            mixer.play(cue);
        }
    }

    /** Waits until the device has been released. */
    @Override
    public void close() {
        closing.countDown();
        try {
            closed.await(CLOSING_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        background.shutdownNow();
        use(null);
        loading.shutdownNow();
    }

    private static float gain(float slider) {
        return slider > 0 ? Math.min(1, slider * slider) : 0;
    }
}
