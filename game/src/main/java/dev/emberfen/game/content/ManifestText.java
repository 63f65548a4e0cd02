package dev.emberfen.game.content;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A pack's {@code pack.yaml}, to be changed with its comments and layout kept. */
public record ManifestText(Path file, String text) {
    public ManifestText named(String name) {
        return new ManifestText(
                file,
                new YamlText(file, text)
                        .put("name", YamlText.Fresh.of(YamlText.quoted(name)), List.of("format"))
                        .text());
    }

    /** With a level at the end of the last chapter. */
    public ManifestText withLevel(String id) {
        YamlText yaml = new YamlText(file, text);
        Optional<Value> last = yaml.find("chapters").stream()
                .flatMap(chapters -> chapters.list().stream())
                .reduce((one, next) -> next);
        YamlText.Fresh first = YamlText.Fresh.of("[{name: Meadow, levels: [" + YamlText.quoted(id) + "]}]");
        return new ManifestText(
                file,
                last.map(chapter -> yaml.append(chapter, "levels", id))
                        .orElseGet(() -> yaml.put("chapters", first, List.of()))
                        .text());
    }

    /** Without a level, in whichever chapter or among the extras. */
    public ManifestText withoutLevel(String id) {
        YamlText yaml = new YamlText(file, text);
        Stream<Map.Entry<Value, String>> lists = Stream.concat(
                yaml.find("chapters").stream()
                        .flatMap(chapters -> chapters.list().stream())
                        .map(chapter -> Map.entry(chapter, "levels")),
                Stream.of(Map.entry(yaml.top(), "extras")));
        return lists.flatMap(list -> YamlText.entry(list.getKey(), list.getValue())
                        .map(entry ->
                                entry.value().list().stream().map(Value::text).toList())
                        .filter(ids -> ids.contains(id))
                        .map(ids -> yaml.put(
                                list.getKey(),
                                list.getValue(),
                                YamlText.Fresh.of(YamlText.Fresh.list(ids.stream()
                                        .filter(other -> !other.equals(id))
                                        .toList())),
                                List.of()))
                        .stream())
                .findFirst()
                .map(changed -> new ManifestText(file, changed.text()))
                .orElse(this);
    }
}
