package dev.emberfen.game.client.audio;

import com.jme3.audio.AudioRenderer;
import dev.emberfen.game.client.audio.director.SoundDirector;
import dev.emberfen.game.client.audio.playback.Ambience;
import dev.emberfen.game.client.audio.playback.ClipBank;
import dev.emberfen.game.client.audio.playback.LoopPlayer;
import dev.emberfen.game.client.audio.playback.MusicPlayer;
import dev.emberfen.game.client.audio.playback.OneShotPlayer;
import dev.emberfen.game.client.audio.playback.SoundRequest;
import dev.emberfen.game.content.sound.SoundTrigger;
import dev.emberfen.game.content.sound.Sounds;
import dev.emberfen.game.content.sound.Soundscape;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.SimEvent;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Mixes the world's sounds, the UI's, the ambience and the music, according to the {@link AudioMode}. */
final class Mixer {
    static final int WORLD_VOICES = 16;

    /** The UI has its own voices, so that a noisy world cannot cut off a button's sound. */
    private static final int UI_VOICES = 6;

    private static final float LOOP_LAG = 0.08f;

    record Gains(float music, float effects, float ambience) {}

    private final Supplier<Sounds> sounds;
    private final SplittableRandom random;
    private final OneShotPlayer world;
    private final OneShotPlayer ui;
    private final LoopPlayer loops;
    private final Ambience ambience;
    private final MusicPlayer music;
    private @Nullable SoundDirector director;
    private AudioMode mode = AudioMode.PLAYING;

    Mixer(
            Supplier<Sounds> sounds,
            ClipBank bank,
            AudioRenderer renderer,
            Executor background,
            SplittableRandom random) {
        this.sounds = sounds;
        this.random = random;
        world = new OneShotPlayer(renderer, bank, WORLD_VOICES, random);
        ui = new OneShotPlayer(renderer, bank, UI_VOICES, random);
        loops = new LoopPlayer(renderer, bank, LOOP_LAG);
        ambience = new Ambience(renderer, bank, random);
        music = new MusicPlayer(renderer, background);
    }

    void setGains(Gains gains) {
        music.setVolume(gains.music());
        world.setVolume(gains.effects());
        ui.setVolume(gains.effects());
        loops.setVolume(gains.effects());
        ambience.setVolume(gains.ambience());
    }

    void onEvents(SimView sim, List<SimEvent> events) {
        if (mode == AudioMode.PLAYING) {
            directorFor(sim).soundsFor(events).forEach(world::play);
        }
    }

    void update(float seconds, SimView sim, String theme, AudioMode now) {
        mode = now;
        world.update(seconds);
        ui.update(seconds);
        loops.update(
                seconds,
                switch (mode) {
                    case PLAYING -> directorFor(sim).loops();
                    case REWINDING ->
                        sounds.get().of(SoundTrigger.REWINDING).map(SoundRequest::new).stream()
                                .toList();
                    case MENU, PAUSED -> List.of();
                });
        float backgroundGain = switch (mode) {
            case PLAYING, MENU -> 0.8f;
            case PAUSED -> 0.35f;
            case REWINDING -> 0.25f;
        };
        Soundscape soundscape = sounds.get().theme(theme);
        ambience.update(seconds, soundscape, backgroundGain);
        music.update(seconds, soundscape.music().restoredTo(sim.level().visit().restored()), backgroundGain);
    }

    void play(UiSound cue) {
        sounds.get()
                .of(SoundTrigger.valueOf("CUE_" + cue.name()))
                .map(SoundRequest::new)
                .ifPresent(ui::play);
    }

    void stop() {
        world.stop();
        ui.stop();
        loops.stop();
        ambience.stop();
        music.stop();
    }

    private SoundDirector directorFor(SimView sim) {
        Sounds current = sounds.get();
        if (director == null || !director.isFor(current, sim)) {
            director = new SoundDirector(current, sim, random);
        }
        return director;
    }
}
