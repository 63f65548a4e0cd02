package dev.emberfen.game.content.sound;

import java.util.Optional;

/** The definition of a sound, synthesized or recorded, and how it sits in the mix. */
public sealed interface SoundPatch permits SynthPatch, RecordedPatch {
    /** Unique among all sounds. */
    String name();

    /** In decibels below full scale. */
    float loudness();

    boolean loops();

    /** How many versions of it take turns. */
    int variations();

    /** The random pitch shift of each playback, in semitones. */
    float pitchVariation();

    /** The minimum time between two playbacks, in seconds. */
    float gap();

    /** How many instances may play at once. */
    int maxInstances();

    /** The sound as a loop or as a one-off. A synthesized one is made for only one of the two. */
    Optional<SoundPatch> as(boolean loop);
}
