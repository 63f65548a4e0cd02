package dev.emberfen.game.client.audio.music;

import dev.emberfen.game.client.audio.synth.AudioUnits;
import dev.emberfen.game.content.sound.MusicScore;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Cross-fades from one theme's music to the next. */
final class MusicCrossfader {
    private static final float CROSS_FADE = 2.5f;

    /** {@code presence} is from 0 to 1. */
    private record Playing(MusicScore score, MusicRenderer renderer, float presence) {}

    private final SplittableRandom random;
    private final List<Playing> playing = new ArrayList<>();

    MusicCrossfader(SplittableRandom random) {
        this.random = random;
    }

    /** Adds the next frames, left then right, fading toward a score. */
    void addTo(float[] frames, MusicScore wanted) {
        if (playing.stream().noneMatch(each -> each.score().equals(wanted))) {
            playing.add(new Playing(wanted, new MusicRenderer(wanted, random.split()), 0));
        }
        float change = frames.length / (2 * CROSS_FADE * AudioUnits.SAMPLE_RATE);
        playing.replaceAll(each -> {
            float presence = AudioUnits.clamp(each.presence() + (each.score().equals(wanted) ? change : -change), 0, 1);
            each.renderer().addTo(frames, gain(each.presence()), gain(presence));
            return new Playing(each.score(), each.renderer(), presence);
        });
        playing.removeIf(each -> each.presence() == 0);
    }

    /** At equal power, so that the middle of a fade does not sag. */
    private static float gain(float presence) {
        return (float) Math.sin(presence * Math.PI / 2);
    }
}
