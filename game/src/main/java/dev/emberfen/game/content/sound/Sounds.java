package dev.emberfen.game.content.sound;

import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.content.thing.ThingType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Every sound definition of the game, with those of a pack laid over them.
 *
 * @param common by name; the fallback sounds, used when none of a thing's families has one of that name
 * @param families the nearest pack's first
 * @param themes at least one
 * @param uses all that play a sound: the triggers, the bands, the looks and the effects of things
 * @param entries every name that the folders give sounds to
 */
public record Sounds(
        Map<String, SoundPatch> common,
        List<Family> families,
        List<Soundscape> themes,
        Map<String, BandSounds> bands,
        Map<String, LookSounds> looks,
        List<SoundRef> uses,
        List<SoundEntry> entries,
        FeatureSet features) {
    /**
     * The sounds of a material, voice or mechanism, used by the listed models and by things in the categories that it
     * suits.
     */
    public record Family(String name, List<String> models, List<String> suits, Map<String, SoundPatch> sounds) {}

    /** Reads every file of the game's own folder, and throws the faults of all of them together. */
    public static Sounds read(Path folder, FeatureSet features) {
        return new SoundsReader(features).read(folder, List.of(), List.of());
    }

    public Optional<SoundPatch> of(SoundTrigger trigger) {
        return of(trigger.sound());
    }

    public Optional<SoundPatch> of(SoundRef sound) {
        return Optional.ofNullable(common.get(sound.name())).flatMap(patch -> patch.as(sound.loops()));
    }

    /** The sound of the model's family, or else of that of the thing's behaviour, or of its body, or the common one. */
    public Optional<SoundPatch> of(SoundRef sound, String model, ThingType type) {
        List<Family> having = new ArrayList<>(0);
        for (Family family : families) {
            if (family.sounds().containsKey(sound.name())) {
                having.add(family);
            }
        }
        if (having.isEmpty()) {
            return of(sound);
        }
        return Stream.concat(
                        having.stream().filter(family -> family.models().contains(model)),
                        SoundCategory.of(type, features).stream()
                                .flatMap(category -> having.stream()
                                        .filter(family -> family.suits().contains(category))))
                .findFirst()
                .map(family -> family.sounds().get(sound.name()))
                .flatMap(patch -> patch.as(sound.loops()))
                .or(() -> of(sound));
    }

    public BandSounds band(String name) {
        return bands.getOrDefault(name, BandSounds.PLAIN);
    }

    public LookSounds look(String name) {
        return looks.getOrDefault(name, LookSounds.SILENT);
    }

    /** The theme of this name, or else the first. */
    public Soundscape theme(String name) {
        for (int index = 0; index < themes.size(); index++) {
            if (themes.get(index).name().equals(name)) {
                return themes.get(index);
            }
        }
        return themes.get(0);
    }

    /** The common sounds, and then those of each family. */
    Stream<Map<String, SoundPatch>> byName() {
        return Stream.concat(Stream.of(common), families.stream().map(Family::sounds));
    }

    /** Every sound and loop of the world and the menus that something uses. */
    public List<SoundPatch> effects() {
        Map<String, Set<Boolean>> forms = uses.stream()
                .collect(Collectors.groupingBy(
                        SoundRef::name, Collectors.mapping(SoundRef::loops, Collectors.toCollection(TreeSet::new))));
        return byName().flatMap(sounds -> sounds.entrySet().stream())
                .flatMap(sound -> forms.getOrDefault(sound.getKey(), Set.of()).stream()
                        .flatMap(loops -> sound.getValue().as(loops).stream()))
                .toList();
    }
}
