package dev.emberfen.game.content.thing;

import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlMerge;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Takes out of {@code things.yaml} the keys that change only the picture, so that the rules' fingerprint does not follow them. */
final class CosmeticKeys {
    private CosmeticKeys() {}

    static YamlFields without(YamlFields file) {
        Map<String, YamlValue> sections = new HashMap<>(file.values());
        sections.computeIfPresent("skills", (key, skills) -> without("icon", skills));
        sections.computeIfPresent("ground", (key, grounds) -> without("colour", grounds));
        return new YamlFields(file.owner(), sections);
    }

    private static YamlValue without(String key, YamlValue section) {
        if (!section.isMap()) {
            return section;
        }
        List<YamlValue.Entry> entries = new ArrayList<>();
        for (YamlValue.Entry entry : section.entries()) {
            if (!entry.value().isMap()) {
                entries.add(entry);
                continue;
            }
            Map<String, YamlValue.Entry> kept = YamlMerge.byName(Optional.of(entry.value()));
            kept.remove(key);
            if (kept.keySet().equals(Set.of("holds"))) {
                // A ground's short form says the same, and is what it had before it was given a colour.
                entries.add(new YamlValue.Entry(
                        entry.key(), kept.values().iterator().next().value()));
            } else if (!kept.isEmpty()) {
                entries.add(new YamlValue.Entry(entry.key(), YamlMerge.map(kept.values(), entry.value())));
            }
        }
        return YamlMerge.map(entries, section);
    }
}
