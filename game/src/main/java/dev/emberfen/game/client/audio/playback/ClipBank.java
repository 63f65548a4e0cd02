package dev.emberfen.game.client.audio.playback;

import dev.emberfen.game.client.audio.synth.Synth;
import dev.emberfen.game.content.sound.Sounds;
import dev.emberfen.game.content.sound.Soundscape;
import dev.emberfen.game.content.sound.SynthPatch;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * The cache of every patch's clips. One thread fills it while another plays from it, and a clip that is not ready is
 * silent.
 */
public final class ClipBank {
    private final Map<String, List<Clip>> clips = new ConcurrentHashMap<>();

    /** Stops early if its thread is interrupted. */
    public void fill(Sounds sounds) {
        // Loops are slow to make, and fade in anyway.
        sounds.effects().stream()
                .sorted(Comparator.comparing(SynthPatch::loops))
                .forEach(patch -> add(patch, false));
        for (Soundscape theme : sounds.themes()) {
            theme.beds().forEach(bed -> add(bed, true));
            theme.calls().forEach(call -> add(call.sound(), false));
        }
    }

    private void add(SynthPatch patch, boolean stereo) {
        if (!Thread.currentThread().isInterrupted()) {
            clips.put(
                    patch.name(),
                    IntStream.range(0, patch.variations())
                            .mapToObj(take -> new Clip(Synth.render(patch, take), stereo))
                            .toList());
        }
    }

    public List<Clip> takes(SynthPatch patch) {
        return clips.getOrDefault(patch.name(), List.of());
    }
}
