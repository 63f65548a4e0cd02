package dev.emberfen.game.client.audio.playback;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.client.audio.synth.Sampler;
import dev.emberfen.game.client.audio.synth.Synth;
import dev.emberfen.game.content.sound.RecordedPatch;
import dev.emberfen.game.content.sound.RecordingReader;
import dev.emberfen.game.content.sound.SoundPatch;
import dev.emberfen.game.content.sound.Sounds;
import dev.emberfen.game.content.sound.Soundscape;
import dev.emberfen.game.content.sound.SynthPatch;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.logging.Logger;
import java.util.stream.IntStream;

/**
 * The cache of every patch's clips. One thread fills it while another plays from it, and a clip that is not ready is
 * silent.
 */
public final class ClipBank {
    private static final Logger LOG = Logger.getLogger(ClipBank.class.getName());

    private record Rendered(SoundPatch patch, List<Clip> takes) {}

    private final Map<String, Rendered> clips = new ConcurrentHashMap<>();

    /** Drops the clips that are not of these effects and themes, and makes the missing ones for as long as they are wanted. */
    public void fill(Sounds sounds, List<Soundscape> themes, BooleanSupplier wanted) {
        // Loops are slow to make, and fade in anyway.
        Set<SoundPatch> patches = new LinkedHashSet<>();
        sounds.effects().stream()
                .sorted(Comparator.comparing(SoundPatch::loops))
                .forEach(patches::add);
        themes.stream().flatMap(Soundscape::patches).forEach(patches::add);
        Set<SoundPatch> beds = new HashSet<>();
        themes.forEach(theme -> beds.addAll(theme.beds()));
        clips.values().removeIf(rendered -> !patches.contains(rendered.patch()));
        for (SoundPatch patch : patches) {
            if (!wanted.getAsBoolean()) {
                return;
            }
            if (patch instanceof RecordedPatch recorded) {
                load(recorded);
            } else if (!clips.containsKey(patch.name())) {
                synthesize((SynthPatch) patch, beds.contains(patch));
            }
        }
    }

    private void synthesize(SynthPatch patch, boolean stereo) {
        List<Clip> takes = IntStream.range(0, patch.variations())
                .mapToObj(take -> new Clip(Synth.render(patch, take), stereo))
                .toList();
        clips.put(patch.name(), new Rendered(patch, takes));
    }

    /** The file is read each time, as it may have changed under its name. A loop that has not changed plays on. */
    private void load(RecordedPatch patch) {
        try {
            Clip clip = new Clip(Sampler.render(patch, RecordingReader.read(patch.file())), false);
            if (takes(patch).stream().noneMatch(clip::soundsLike)) {
                clips.put(patch.name(), new Rendered(patch, List.of(clip)));
            }
        } catch (InvalidInputException e) {
            // It was good when the pack was opened, and the next reading of the pack will tell the designer.
            LOG.warning(e::getMessage);
        }
    }

    public List<Clip> takes(SoundPatch patch) {
        Rendered rendered = clips.get(patch.name());
        return rendered == null ? List.of() : rendered.takes();
    }
}
