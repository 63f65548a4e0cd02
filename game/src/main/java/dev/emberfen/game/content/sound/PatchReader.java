package dev.emberfen.game.content.sound;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the sounds of one folder: synthesized ones, and those that play its recordings. */
final class PatchReader {
    private static final Pattern RECORDING = Pattern.compile("(?is).*\\.(ogg|wav)");

    /** About that of the game's own sounds of things, and of its loops. */
    private static final float LOUDNESS = -27;

    private static final float LOOP_LOUDNESS = -34;

    private final List<Path> recordings;
    private final Set<Path> named = new HashSet<>();
    private final SynthBudget budget;

    PatchReader(Path folder, SynthBudget budget) {
        recordings = DataFiles.in(folder, RECORDING);
        this.budget = budget;
    }

    /** A synthesized sound in place of another must be of its kind, since what uses the one will use the other. */
    SoundPatch sound(String name, YamlValue value, Optional<SoundPatch> replaced, Optional<Boolean> mustLoop) {
        if (has(value, "file")) {
            return recorded(name, value, replaced);
        }
        boolean loops = mustLoop.or(
                        () -> replaced.filter(SynthPatch.class::isInstance).map(SoundPatch::loops))
                .orElseGet(() -> has(value, "loop"));
        return budget.spend(loops ? SynthPatchReader.loop(name, value) : SynthPatchReader.shot(name, value), value);
    }

    /** A bed or a call of a theme. */
    SoundPatch ambient(String name, YamlValue value, boolean loops) {
        return sound(name, value, Optional.empty(), Optional.of(loops))
                .as(loops)
                .orElseThrow();
    }

    /** The recordings that no sound read so far has named. Each is a sound by itself. */
    List<Path> unnamedRecordings() {
        return recordings.stream().filter(file -> !named.contains(file)).toList();
    }

    /** A recording takes its place in the mix from the sound that it replaces. */
    static RecordedPatch plain(String name, Path file, Optional<SoundPatch> replaced) {
        Optional<SoundPatch> shot = replaced.flatMap(patch -> patch.as(false));
        return new RecordedPatch(
                name,
                file,
                false,
                shot.map(SoundPatch::loudness).orElse(LOUDNESS),
                replaced.flatMap(patch -> patch.as(true))
                        .map(SoundPatch::loudness)
                        .orElse(LOOP_LOUDNESS),
                shot.map(SoundPatch::pitchVariation).orElse(SynthPatchReader.VARY),
                shot.map(SoundPatch::gap).orElse(SynthPatchReader.GAP),
                shot.map(SoundPatch::maxInstances).orElse(SynthPatchReader.MOST));
    }

    private RecordedPatch recorded(String name, YamlValue value, Optional<SoundPatch> replaced) {
        YamlFields fields = value.fields("file", "loudness", "vary", "gap", "most");
        RecordedPatch plain = plain(name, file(fields.get("file")), replaced);
        return new RecordedPatch(
                name,
                plain.file(),
                false,
                fields.number("loudness", plain.loudness(), -60, -10),
                fields.number("loudness", plain.loopLoudness(), -60, -10),
                fields.number("vary", plain.pitchVariation(), 0, 6),
                fields.number("gap", plain.gap(), 0.02f, 10),
                fields.integer("most", plain.maxInstances(), 1, 6));
    }

    /** Only what the folder lists can be named, so no path leads out of it. */
    private Path file(YamlValue name) {
        List<String> names = recordings.stream()
                .map(file -> Names.key(String.valueOf(file.getFileName())))
                .toList();
        if (!names.contains(name.name())) {
            throw name.unknown(".ogg or .wav file in this folder", names);
        }
        Path file = recordings.get(names.indexOf(name.name()));
        named.add(file);
        return file;
    }

    private static boolean has(YamlValue value, String key) {
        return value.entries().stream().anyMatch(entry -> entry.name().equals(key));
    }
}
