package dev.emberfen.game.content;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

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
}
