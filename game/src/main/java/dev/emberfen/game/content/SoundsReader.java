package dev.emberfen.game.content;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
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
    private final Map<String, Place> claimed = new HashMap<>();
    private final Map<Moment, Patch> common = new LinkedHashMap<>();
    private final List<Sounds.Family> families = new ArrayList<>();
    private final List<Soundscape> themes = new ArrayList<>();

    Sounds read(Path folder) {
        YamlFiles.in(folder).forEach(file -> findings.attempt(() -> readFile(file)));
        findings.failOnErrors();
        if (themes.isEmpty()) {
            throw new InvalidInputException(
                    "missing-file", new Place(folder.toString(), 0), "no file here has a theme");
        }
        return new Sounds(Collections.unmodifiableMap(common), List.copyOf(families), List.copyOf(themes));
    }

    private void readFile(Path file) {
        Fields fields = YamlFiles.open(file, "sounds", "families", "themes");
        addSounds("", fields, common);
        fields.entries("families").forEach(entry -> findings.attempt(() -> families.add(family(entry))));
        for (Value.Entry entry : fields.entries("themes")) {
            claim("theme", entry.key());
            findings.attempt(() -> themes.add(SoundscapeReader.read(entry)));
        }
    }

    private Sounds.Family family(Value.Entry entry) {
        Fields fields = entry.value().fields("models", "suits", "sounds");
        claim("family", entry.key());
        fields.list("models").forEach(model -> claim("model", model));
        fields.list("suits").forEach(nature -> claim("nature", nature));
        Map<Moment, Patch> sounds = new EnumMap<>(Moment.class);
        addSounds(entry.name() + "/", fields, sounds);
        return new Sounds.Family(
                fields.list("models").stream().map(Value::name).toList(),
                fields.list("suits").stream()
                        .map(nature -> nature.choice("nature", Nature.class))
                        .toList(),
                Collections.unmodifiableMap(sounds));
    }

    private void addSounds(String prefix, Fields owner, Map<Moment, Patch> sounds) {
        for (Value.Entry entry : owner.entries("sounds")) {
            findings.attempt(() -> {
                Moment moment = entry.key().choice("moment", Moment.class);
                claim(prefix + "sound", entry.key());
                String name = prefix + entry.name();
                sounds.put(
                        moment,
                        moment.loops() ? PatchReader.loop(name, entry.value()) : PatchReader.shot(name, entry.value()));
            });
        }
    }

    /** Of two that share a name one would never be heard, and its designer would not know why. */
    private void claim(String what, Value name) {
        Place first = claimed.putIfAbsent(what + " " + name.name(), name.place());
        if (first != null) {
            throw name.bad("the " + what + " \"" + name.text() + "\" is already given at " + first);
        }
    }
}
