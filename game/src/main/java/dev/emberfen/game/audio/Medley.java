package dev.emberfen.game.audio;

import dev.emberfen.game.content.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** The music of one theme after another, cross-faded. */
final class Medley {
    private static final float CROSS_FADE = 2.5f;

    /** {@code presence} is from 0 to 1. */
    private record Playing(Score score, Ensemble ensemble, float presence) {}

    private final SplittableRandom random;
    private final List<Playing> playing = new ArrayList<>();

    Medley(SplittableRandom random) {
        this.random = random;
    }

    /** Adds the next frames, left then right, fading toward a score. */
    void addTo(float[] frames, Score wanted) {
        if (playing.stream().noneMatch(each -> each.score().equals(wanted))) {
            playing.add(new Playing(wanted, new Ensemble(wanted, random.split()), 0));
        }
        float change = frames.length / (2 * CROSS_FADE * Units.RATE);
        playing.replaceAll(each -> {
            float presence = Units.clamp(each.presence() + (each.score().equals(wanted) ? change : -change), 0, 1);
            each.ensemble().addTo(frames, gain(each.presence()), gain(presence));
            return new Playing(each.score(), each.ensemble(), presence);
        });
        playing.removeIf(each -> each.presence() == 0);
    }

    /** At equal power, so that the middle of a fade does not sag. */
    private static float gain(float presence) {
        return (float) Math.sin(presence * Math.PI / 2);
    }
}
