package dev.emberfen.game.audio;

import dev.emberfen.game.content.Patch;
import dev.emberfen.game.content.Sounds;
import dev.emberfen.game.content.Soundscape;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** The clips of every patch. One thread fills it while another plays from it, and what is not there yet is not heard. */
final class Bank {
    private final Map<String, List<Clip>> clips = new ConcurrentHashMap<>();

    /** Stops early if its thread is interrupted. */
    void fill(Sounds sounds) {
        // Loops are slow to make, and fade in anyway.
        sounds.effects().stream().sorted(Comparator.comparing(Patch::loops)).forEach(patch -> add(patch, false));
        for (Soundscape theme : sounds.themes()) {
            theme.beds().forEach(bed -> add(bed, true));
            theme.calls().forEach(call -> add(call.sound(), false));
        }
    }

    private void add(Patch patch, boolean wide) {
        if (!Thread.currentThread().isInterrupted()) {
            clips.put(
                    patch.name(),
                    IntStream.range(0, patch.takes())
                            .mapToObj(take -> new Clip(Synth.render(patch, take), wide))
                            .toList());
        }
    }

    List<Clip> takes(Patch patch) {
        return clips.getOrDefault(patch.name(), List.of());
    }
}
