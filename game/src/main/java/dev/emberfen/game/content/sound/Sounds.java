package dev.emberfen.game.content.sound;

import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.content.thing.ThingType;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Every sound definition in the {@code sounds} folder.
 *
 * @param common the fallback sounds, used when none of a thing's families has one for the trigger
 * @param themes at least one
 */
public record Sounds(
        Map<SoundTrigger, SynthPatch> common, List<Family> families, List<Soundscape> themes, FeatureSet features) {
    /**
     * The sounds of a material, voice or mechanism, used by the listed models and by things in the categories that it
     * suits.
     */
    public record Family(List<String> models, List<String> suits, Map<SoundTrigger, SynthPatch> sounds) {}

    /** Reads every file of the folder, and throws the faults of all of them together. */
    public static Sounds read(Path folder, FeatureSet features) {
        return new SoundsReader(features).read(folder);
    }

    public Optional<SynthPatch> of(SoundTrigger trigger) {
        return Optional.ofNullable(common.get(trigger));
    }

    /** The sound of the model's family, or else of that of the thing's behaviour, or of its body, or the common one. */
    public Optional<SynthPatch> of(SoundTrigger trigger, String model, ThingType type) {
        return Stream.concat(
                        families.stream().filter(family -> family.models().contains(model)),
                        SoundCategory.of(type, features).stream()
                                .flatMap(category -> families.stream()
                                        .filter(family -> family.suits().contains(category))))
                .filter(family -> family.sounds().containsKey(trigger))
                .findFirst()
                .map(family -> family.sounds().get(trigger))
                .or(() -> of(trigger));
    }

    /** The theme of this name, or else the first. */
    public Soundscape theme(String name) {
        return themes.stream()
                .filter(theme -> theme.name().equals(name))
                .findFirst()
                .orElse(themes.get(0));
    }

    /** Every sound and loop of the world and the menus. */
    public List<SynthPatch> effects() {
        return Stream.concat(Stream.of(common), families.stream().map(Family::sounds))
                .flatMap(sounds -> sounds.values().stream())
                .toList();
    }
}
