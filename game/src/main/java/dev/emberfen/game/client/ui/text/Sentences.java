package dev.emberfen.game.client.ui.text;

import dev.emberfen.elements.core.text.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Translates findings and answers, which the library and the commands word in English. Its file has a line for each: the
 * English with {@code {0}} for what varies, a tab, and the translation.
 */
public final class Sentences {
    public static final String ENDING = ".sentences";

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)}");
    /** Matching takes time that grows steeply with the length. */
    private static final int LONGEST = 600;

    private static final int MAX_KNOWN = 2000;

    /** {@code words} are the fixed stretches between its placeholders, which are numbered in order. */
    private record Template(List<String> words, String translation) {
        int weight() {
            return words.stream().mapToInt(String::length).sum();
        }

        boolean quotes(int placeholder) {
            return words.get(placeholder).endsWith("\"")
                    && words.get(placeholder + 1).startsWith("\"");
        }

        /** What stands in each placeholder. Each takes as little as it can, but a last one takes the rest. */
        Optional<List<String>> match(String text) {
            String last = words.get(words.size() - 1);
            int end = text.length() - last.length();
            int at = words.get(0).length();
            if (words.size() == 1 || !text.startsWith(words.get(0)) || !text.endsWith(last) || end < at) {
                return Optional.of(List.<String>of()).filter(none -> words.size() == 1 && text.equals(last));
            }
            List<String> values = new ArrayList<>();
            for (String word : words.subList(1, words.size() - 1)) {
                int found = text.indexOf(word, at);
                if (found < 0 || found + word.length() > end) {
                    return Optional.empty();
                }
                values.add(text.substring(at, found));
                at = found + word.length();
            }
            values.add(text.substring(at, end));
            return Optional.of(values);
        }
    }

    /** A translation, and how many characters of the English it accounts for. */
    private record Reading(String text, int weight) {}

    private final Path file;
    private final Map<String, Reading> known = new HashMap<>();
    private @Nullable List<Template> templates;

    /** With no such file, nothing is translated. */
    public Sentences(Path file) {
        this.file = file;
    }

    private List<Template> templates() {
        if (templates == null) {
            templates = (Files.exists(file) ? TextFiles.read(file).lines() : Stream.<String>empty())
                    .map(line -> line.split("\t", -1))
                    .filter(pair -> pair.length == 2 && !pair[1].isEmpty())
                    .map(pair -> new Template(List.of(PLACEHOLDER.split(pair[0], -1)), pair[1]))
                    .sorted(Comparator.comparingInt(Template::weight).reversed())
                    .toList();
        }
        return templates;
    }

    public String translate(String english) {
        if (known.size() > MAX_KNOWN) {
            known.clear();
        }
        return english.lines().map(line -> read(line).text()).collect(Collectors.joining("\n"));
    }

    /** Of the templates that fit, the one that accounts for most of the text wins, with what fills it read in turn. */
    private Reading read(String text) {
        Reading best = known.get(text);
        if (best == null) {
            best = new Reading(text, 0);
            for (Template template : text.length() > LONGEST ? List.<Template>of() : templates()) {
                Optional<Reading> reading = template.match(text).map(values -> filled(template, values));
                best = reading.isPresent() && reading.get().weight() > best.weight() ? reading.get() : best;
            }
            known.put(text, best);
        }
        return best;
    }

    /** What is quoted is a name, and stays as it is. */
    private Reading filled(Template template, List<String> values) {
        List<Reading> parts = IntStream.range(0, values.size())
                .mapToObj(index -> template.quotes(index) ? new Reading(values.get(index), 0) : read(values.get(index)))
                .toList();
        return new Reading(
                PLACEHOLDER
                        .matcher(template.translation())
                        .replaceAll(place -> Matcher.quoteReplacement(
                                parts.get(Integer.parseInt(place.group(1))).text())),
                template.weight() + parts.stream().mapToInt(Reading::weight).sum());
    }
}
