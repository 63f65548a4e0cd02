package dev.emberfen.game.content.edit;

import com.google.gson.JsonParser;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.yaml.YamlFiles;
import dev.emberfen.game.content.yaml.YamlValue;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * One thing in a level's legend, for editing: each key (including {@code thing}) with its value as one line of YAML.
 */
public record LegendEntry(Map<String, String> keys) {
    private static final String THING = "thing";

    public static LegendEntry of(String thing) {
        return new LegendEntry(Map.of(THING, YamlText.quoted(Names.key(thing))));
    }

    static LegendEntry of(YamlValue value) {
        Map<String, String> keys = new LinkedHashMap<>();
        if (!value.isMap()) {
            return of(value.text());
        }
        value.entries()
                .forEach(entry -> keys.put(
                        entry.name(),
                        entry.name().equals(THING)
                                ? YamlText.quoted(entry.value().name())
                                : YamlText.flow(entry.value())));
        return new LegendEntry(Collections.unmodifiableMap(keys));
    }

    public String thing() {
        return get(THING).startsWith("\"") ? JsonParser.parseString(get(THING)).getAsString() : get(THING);
    }

    /** Empty if it has no such key. */
    public String get(String key) {
        return keys.getOrDefault(key, "");
    }

    /** Sets a key to YAML text as a designer would type it. Blank text removes the key. */
    public LegendEntry with(String key, String typed) {
        Map<String, String> changed = new LinkedHashMap<>(keys);
        if (typed.isBlank()) {
            changed.remove(key);
        } else {
            changed.put(key, YamlText.flow(YamlFiles.parse(typed, Path.of(key))));
        }
        return new LegendEntry(Collections.unmodifiableMap(changed));
    }

    /** Sets a key to plain text, quoting it as needed. */
    public LegendEntry withText(String key, String words) {
        return with(key, words.isBlank() ? "" : YamlText.quoted(words));
    }

    public List<Tile> route() {
        return LevelText.TILE
                .matcher(get("route"))
                .results()
                .map(found -> new Tile(Integer.parseInt(found.group(1)), Integer.parseInt(found.group(2))))
                .toList();
    }

    public LegendEntry withRoute(List<Tile> stops) {
        return stops.equals(route())
                ? this
                : with(
                        "route",
                        stops.isEmpty()
                                ? ""
                                : stops.stream()
                                        .map(stop -> "\"" + stop + "\"")
                                        .collect(Collectors.joining(", ", "[", "]")));
    }

    String toYaml() {
        return keys.size() == 1
                ? get(THING)
                : keys.entrySet().stream()
                        .map(entry -> entry.getKey() + ": " + entry.getValue())
                        .collect(Collectors.joining(", ", "{", "}"));
    }
}
