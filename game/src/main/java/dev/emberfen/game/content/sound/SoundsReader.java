package dev.emberfen.game.content.sound;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlFiles;
import dev.emberfen.game.content.yaml.YamlValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the files of {@code sounds/}, any of which may add common sounds, families and themes. */
final class SoundsReader {
    private final Findings findings = new Findings();
    private final Map<String, Place> defined = new HashMap<>();
    private final Map<SoundTrigger, SynthPatch> common = new LinkedHashMap<>();
    private final List<Sounds.Family> families = new ArrayList<>();
    private final List<Soundscape> themes = new ArrayList<>();

    private final FeatureSet features;

    SoundsReader(FeatureSet features) {
        this.features = features;
    }

    Sounds read(Path folder) {
        YamlFiles.in(folder).forEach(file -> findings.attempt(() -> readFile(file)));
        findings.failOnErrors();
        if (themes.isEmpty()) {
            throw new InvalidInputException(
                    "missing-file", new Place(folder.toString(), 0), "no file here has a theme");
        }
        return new Sounds(Collections.unmodifiableMap(common), List.copyOf(families), List.copyOf(themes), features);
    }

    private void readFile(Path file) {
        YamlFields fields = YamlFiles.open(file, "sounds", "families", "themes");
        addSounds("", fields, common);
        fields.entries("families").forEach(entry -> findings.attempt(() -> families.add(family(entry))));
        for (YamlValue.Entry entry : fields.entries("themes")) {
            requireUnique("theme", entry.key());
            findings.attempt(() -> themes.add(SoundscapeReader.read(entry)));
        }
    }

    private Sounds.Family family(YamlValue.Entry entry) {
        YamlFields fields = entry.value().fields("models", "suits", "sounds");
        requireUnique("family", entry.key());
        fields.list("models").forEach(model -> requireUnique("model", model));
        fields.list("suits").forEach(category -> requireUnique("nature", category));
        Map<SoundTrigger, SynthPatch> sounds = new EnumMap<>(SoundTrigger.class);
        addSounds(entry.name() + "/", fields, sounds);
        return new Sounds.Family(
                fields.list("models").stream().map(YamlValue::name).toList(),
                fields.list("suits").stream().map(this::category).toList(),
                Collections.unmodifiableMap(sounds));
    }

    private String category(YamlValue name) {
        if (!SoundCategory.all(features).contains(name.name())) {
            throw name.unknown("nature", SoundCategory.all(features));
        }
        return name.name();
    }

    private void addSounds(String prefix, YamlFields owner, Map<SoundTrigger, SynthPatch> sounds) {
        for (YamlValue.Entry entry : owner.entries("sounds")) {
            findings.attempt(() -> {
                SoundTrigger trigger = entry.key().choice("moment", SoundTrigger.class);
                requireUnique(prefix + "sound", entry.key());
                String name = prefix + entry.name();
                sounds.put(
                        trigger,
                        trigger.loops()
                                ? SynthPatchReader.loop(name, entry.value())
                                : SynthPatchReader.shot(name, entry.value()));
            });
        }
    }

    /** Rejects a duplicate name, as one of the two would silently never be heard. */
    private void requireUnique(String what, YamlValue name) {
        Place first = defined.putIfAbsent(what + " " + name.name(), name.place());
        if (first != null) {
            throw name.error("the " + what + " \"" + name.text() + "\" is already given at " + first);
        }
    }
}
