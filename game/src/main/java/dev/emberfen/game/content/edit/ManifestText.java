package dev.emberfen.game.content.edit;

import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.content.yaml.YamlValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Edits the text of a {@code pack.yaml}, keeping its comments and formatting. */
public record ManifestText(Path file, String text) {
    private static final List<String> CHAPTER_LISTS = List.of("levels", "optional");

    public ManifestText named(String name) {
        return new ManifestText(
                file,
                new YamlText(file, text)
                        .put("name", YamlText.NewValue.of(YamlText.quoted(name)), List.of("format"))
                        .text());
    }

    public ManifestText withId(String id) {
        return new ManifestText(
                file,
                new YamlText(file, text)
                        .put("id", YamlText.NewValue.of(YamlText.quoted(id)), List.of("format", "name"))
                        .text());
    }

    /** With one more inherited name left out. */
    public ManifestText removing(String name) {
        return appending("removes", name);
    }

    public ManifestText withRegion(String id) {
        return appending("regions", id);
    }

    private ManifestText appending(String key, String word) {
        YamlText yaml = new YamlText(file, text);
        return new ManifestText(file, yaml.append(yaml.top(), key, word).text());
    }

    /** With a level's id changed, in whichever chapter, among the extras or the regions, or as the ending. */
    public ManifestText withLevelRenamed(String from, String to) {
        YamlText yaml = new YamlText(file, text);
        List<YamlValue> mentions = Stream.concat(
                        yaml.find("chapters").stream()
                                .flatMap(chapters -> chapters.list().stream())
                                .flatMap(chapter ->
                                        CHAPTER_LISTS.stream().flatMap(key -> YamlText.entry(chapter, key).stream()))
                                .map(YamlValue.Entry::value),
                        Stream.of("extras", "ending", "regions").flatMap(key -> yaml.find(key).stream()))
                .flatMap(ids -> ids.list().stream())
                .filter(id -> DataFiles.withoutExtension(id.text()).equals(from))
                .toList();
        return new ManifestText(
                file, yaml.rewrite(mentions, old -> YamlText.quoted(to)).text());
    }

    /** With a level at the end of the last chapter. */
    public ManifestText withLevel(String id) {
        YamlText yaml = new YamlText(file, text);
        Optional<YamlValue> last = yaml.find("chapters").stream()
                .flatMap(chapters -> chapters.list().stream())
                .reduce((one, next) -> next);
        YamlText.NewValue first = YamlText.NewValue.of("[{name: Meadow, levels: [" + YamlText.quoted(id) + "]}]");
        return new ManifestText(
                file,
                last.map(chapter -> yaml.append(chapter, "levels", id))
                        .orElseGet(() -> yaml.put("chapters", first, List.of()))
                        .text());
    }

    /** Without a level, in whichever chapter or among the extras or the regions. */
    public ManifestText withoutLevel(String id) {
        YamlText yaml = new YamlText(file, text);
        Stream<Map.Entry<YamlValue, String>> lists = Stream.concat(
                yaml.find("chapters").stream()
                        .flatMap(chapters -> chapters.list().stream())
                        .flatMap(chapter -> CHAPTER_LISTS.stream().map(key -> Map.entry(chapter, key))),
                Stream.of(Map.entry(yaml.top(), "extras"), Map.entry(yaml.top(), "regions")));
        return lists.flatMap(list -> YamlText.entry(list.getKey(), list.getValue())
                        .map(entry -> entry.value().list().stream()
                                .map(YamlValue::text)
                                .toList())
                        .filter(ids -> ids.contains(id))
                        .map(ids -> yaml.put(
                                list.getKey(),
                                list.getValue(),
                                YamlText.NewValue.of(YamlText.NewValue.list(ids.stream()
                                        .filter(other -> !other.equals(id))
                                        .toList())),
                                List.of()))
                        .stream())
                .findFirst()
                .map(changed -> new ManifestText(file, changed.text()).withoutLevel(id))
                .orElse(this);
    }
}
