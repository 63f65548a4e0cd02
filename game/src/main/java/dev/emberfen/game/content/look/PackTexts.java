package dev.emberfen.game.content.look;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.game.content.yaml.DataFiles;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The names of a pack's levels and chapters in other languages, from its {@code text/} and those of the packs that it extends.
 *
 * @param byLanguage for each language, such as {@code zh}, the texts by their keys
 */
public record PackTexts(Map<String, Map<String, String>> byLanguage) {
    public static final PackTexts NONE = new PackTexts(Map.of());

    private static final String PREFIX = "name.";
    private static final Pattern NAME = Pattern.compile("(?s).*\\.properties");
    private static final int MAX_CHARACTERS = 1 << 20;
    private static final int MAX_NAME = 200;

    /** {@code packs} are the folders of the packs that a pack extends, and last its own. */
    public static PackTexts read(List<Path> packs, Findings findings) {
        Map<String, Map<String, String>> all = new TreeMap<>();
        int characters = 0;
        for (Path pack : packs) {
            for (Path file : DataFiles.in(pack.resolve("text"), NAME)) {
                String text = TextFiles.read(file);
                characters += text.length();
                if (characters > MAX_CHARACTERS) {
                    throw new InvalidInputException(
                            "too-large",
                            new Place(file.toString(), 0),
                            "a pack's texts may have at most a million characters in all");
                }
                String language = Names.key(String.valueOf(file.getFileName())).replaceFirst("\\.properties$", "");
                read(file, text, all.computeIfAbsent(language, key -> new TreeMap<>()), findings);
            }
        }
        return new PackTexts(all);
    }

    /** Line by line, so that a finding can name one. */
    private static void read(Path file, String text, Map<String, String> into, Findings findings) {
        List<String> lines = text.lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            Place place = new Place(file.toString(), index + 1);
            Properties line = new Properties();
            try {
                line.load(new StringReader(lines.get(index)));
            } catch (IOException | IllegalArgumentException e) {
                throw new InvalidInputException(
                        "bad-file", place, "a backslash here starts no character's code; write the character itself");
            }
            for (String key : line.stringPropertyNames()) {
                String name = line.getProperty(key).strip().replaceAll("\\s+", " ");
                if (name.length() > MAX_NAME) {
                    throw new InvalidInputException("too-large", place, "a name may have at most 200 characters");
                }
                if (!Names.key(key).startsWith(PREFIX) || name.contains("=")) {
                    findings.add(Diagnostic.warning(
                            "ignored-text",
                            place,
                            "a pack gives only names, with hyphens for spaces, as in \"name.the-long-fuse=…\""));
                } else if (!name.isEmpty()) {
                    into.put(keyOf(key.substring(PREFIX.length())), name);
                }
            }
        }
    }

    /** The key under which a level's or a chapter's name is translated. */
    public static String keyOf(String name) {
        return PREFIX + Names.key(name).replaceAll("[^\\p{L}\\p{N}]+", "-");
    }

    public Optional<String> find(String language, String key) {
        return Optional.ofNullable(byLanguage.getOrDefault(language, Map.of()).get(key));
    }
}
