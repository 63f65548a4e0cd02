package dev.emberfen.game.content.sound;

import java.nio.file.Path;
import java.util.Optional;

/**
 * A sound that is read from an {@code .ogg} or {@code .wav} file.
 *
 * @param loopLoudness its loudness wherever it is looped
 */
public record RecordedPatch(
        String name,
        Path file,
        boolean loops,
        float loudness,
        float loopLoudness,
        float pitchVariation,
        float gap,
        int maxInstances)
        implements SoundPatch {
    @Override
    public int variations() {
        return 1;
    }

    @Override
    public Optional<SoundPatch> as(boolean loop) {
        return loop && !loops
                ? Optional.of(new RecordedPatch(
                        name + "/loop", file, true, loopLoudness, loopLoudness, pitchVariation, gap, maxInstances))
                : Optional.<SoundPatch>of(this).filter(patch -> loop == loops);
    }
}
