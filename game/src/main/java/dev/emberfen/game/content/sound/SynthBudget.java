package dev.emberfen.game.content.sound;

import dev.emberfen.game.content.yaml.YamlValue;

/** Limits the time and memory that synthesis takes, as a few lines can describe hours of it. */
final class SynthBudget {
    private static final int MAX_CLIP_SECONDS = 1500;
    private static final int MAX_NOTE_SECONDS = 10_000;
    private static final int MAX_NOTE_SECONDS_OF_SOUND = 500;

    /** An instrument is synthesized anew for each note, as the music plays. */
    private static final int MAX_NOTE_SECONDS_OF_INSTRUMENT = 60;

    private float clipSeconds;
    private float noteSeconds;

    SynthPatch spend(SynthPatch patch, YamlValue where) {
        boolean wasWithin = isWithin();
        noteSeconds += noteSeconds(patch, MAX_NOTE_SECONDS_OF_SOUND, where);
        clipSeconds += patch.variations() * length(patch);
        if (wasWithin && !isWithin()) {
            throw where.tooLarge("with this one, the sounds come to more than 1,500 seconds, or their notes to more"
                    + " than 10,000, counting every take and the game's own");
        }
        return patch;
    }

    static SynthPatch instrument(SynthPatch patch, YamlValue where) {
        noteSeconds(patch, MAX_NOTE_SECONDS_OF_INSTRUMENT, where);
        return patch;
    }

    private boolean isWithin() {
        return clipSeconds <= MAX_CLIP_SECONDS && noteSeconds <= MAX_NOTE_SECONDS;
    }

    private static float noteSeconds(SynthPatch patch, int limit, YamlValue where) {
        float sum = 0;
        for (SynthPatch.SynthLayer layer : patch.layers()) {
            int notes = layer.timing() instanceof SynthPatch.RandomTiming scatter
                    ? scatter.count()
                    : ((SynthPatch.Sequence) layer.timing()).notes().size();
            // A held note of an instrument lasts for a bar or so.
            float held = !layer.envelope().held() ? 0 : patch.loops() ? patch.loop() : 4;
            sum += patch.variations() * notes * (length(layer.envelope()) + held);
        }
        if (sum > limit) {
            throw where.tooLarge("its notes come to " + Math.round(sum) + " seconds in all its takes, and the limit is "
                    + limit + "; use fewer or shorter ones");
        }
        return sum;
    }

    private static float length(SynthPatch patch) {
        if (patch.loops()) {
            return patch.loop();
        }
        float longest = 0;
        for (SynthPatch.SynthLayer layer : patch.layers()) {
            float last = layer.timing() instanceof SynthPatch.Sequence run
                    ? run.every() * (run.notes().size() - 1)
                    : ((SynthPatch.RandomTiming) layer.timing()).over();
            longest = Math.max(longest, layer.at() + last + length(layer.envelope()));
        }
        return longest + (patch.room() > 0 ? patch.tail() : 0.1f);
    }

    private static float length(SynthPatch.Envelope envelope) {
        return envelope.attack() + envelope.hold() + envelope.decay();
    }
}
