package dev.emberfen.game.audio;

import com.jme3.audio.AudioRenderer;
import dev.emberfen.game.content.Moment;
import dev.emberfen.game.content.Sounds;
import dev.emberfen.game.content.Soundscape;
import dev.emberfen.game.sim.SimEvent;
import dev.emberfen.game.sim.Simulation;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Brings together the world, the screens, the ambience and the music, as the mood has them. */
final class Mixer {
    static final int WORLD_VOICES = 16;

    /** The screens have their own, so that no uproar in the world can take a button's sound. */
    private static final int CUE_VOICES = 6;

    private static final float LOOP_LAG = 0.08f;

    record Gains(float music, float effects, float ambience) {}

    private final Sounds sounds;
    private final SplittableRandom random;
    private final Shots world;
    private final Shots cues;
    private final Loops loops;
    private final Ambience ambience;
    private final Music music;
    private @Nullable Ears ears;
    private Mood mood = Mood.PLAYING;

    Mixer(Sounds sounds, Bank bank, AudioRenderer renderer, Executor background, SplittableRandom random) {
        this.sounds = sounds;
        this.random = random;
        world = new Shots(renderer, bank, WORLD_VOICES, random);
        cues = new Shots(renderer, bank, CUE_VOICES, random);
        loops = new Loops(renderer, bank, LOOP_LAG);
        ambience = new Ambience(renderer, bank, random);
        music = new Music(renderer, background);
    }

    void setGains(Gains gains) {
        music.setVolume(gains.music());
        world.setVolume(gains.effects());
        cues.setVolume(gains.effects());
        loops.setVolume(gains.effects());
        ambience.setVolume(gains.ambience());
    }

    void heard(Simulation sim, List<SimEvent> events) {
        if (mood == Mood.PLAYING) {
            earsFor(sim).hear(events).forEach(world::play);
        }
    }

    void update(float seconds, Simulation sim, String theme, Mood now) {
        mood = now;
        world.update(seconds);
        cues.update(seconds);
        loops.update(
                seconds,
                switch (mood) {
                    case PLAYING -> earsFor(sim).loops();
                    case REWINDING ->
                        sounds.of(Moment.REWINDING).map(Play::new).stream().toList();
                    case MENU, HUSHED -> List.of();
                });
        float backdrop = switch (mood) {
            case PLAYING, MENU -> 0.8f;
            case HUSHED -> 0.35f;
            case REWINDING -> 0.25f;
        };
        Soundscape soundscape = sounds.theme(theme);
        ambience.update(seconds, soundscape, backdrop);
        music.update(seconds, soundscape.music(), backdrop);
    }

    void play(Cue cue) {
        sounds.of(Moment.valueOf("CUE_" + cue.name())).map(Play::new).ifPresent(cues::play);
    }

    void stop() {
        world.stop();
        cues.stop();
        loops.stop();
        ambience.stop();
        music.stop();
    }

    private Ears earsFor(Simulation sim) {
        if (ears == null || !ears.listensTo(sim)) {
            ears = new Ears(sounds, sim, random);
        }
        return ears;
    }
}
