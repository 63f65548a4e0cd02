package dev.emberfen.game.workshop.edit;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.edit.LevelLayout;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives a pasted room ids and signals of its own, so that it works by itself beside the one that it was copied from. */
final class FreshNames {
    private static final Pattern WORD = Pattern.compile("[^\\s,\\[\\]{}:\"]++(?!:)");

    private FreshNames() {}

    /** A signal keeps its name unless the stamp both sends and hears it, so that one more plate still works the same gate. */
    static Stamp of(Stamp stamp, LevelLayout level) {
        Set<String> ids = valuesOf("id", entries(level));
        Set<String> sent = valuesOf("sends", entries(level));
        Set<String> heard = stamp.entries()
                .flatMap(entry -> WORD.matcher(entry.get("opens")).results())
                .map(word -> Names.key(word.group()))
                .collect(Collectors.toSet());
        Map<String, String> renamed = new HashMap<>();
        Set<String> taken = valuesOf("sends", Stream.concat(entries(level), stamp.entries()));
        for (String signal : new TreeSet<>(valuesOf("sends", stamp.entries()))) {
            if (sent.contains(signal) && heard.contains(signal)) {
                renamed.put(signal, take(signal, taken));
            }
        }
        UnaryOperator<String> rewired = text -> WORD.matcher(text)
                .replaceAll(
                        word -> Matcher.quoteReplacement(renamed.getOrDefault(Names.key(word.group()), word.group())));
        return stamp.changing(entry -> entry.with(
                        "id", entry.get("id").isEmpty() ? "" : take(Names.key(entry.get("id")), ids))
                .with("sends", rewired.apply(entry.get("sends")))
                .with("opens", rewired.apply(entry.get("opens"))));
    }

    static Stream<LegendEntry> entries(LevelLayout level) {
        return level.cells().stream().flatMap(cell -> cell.things().stream());
    }

    static Set<String> valuesOf(String key, Stream<LegendEntry> entries) {
        return entries.map(entry -> Names.key(entry.get(key)))
                .filter(value -> !value.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The name itself, or else with the lowest free number at its end. It is added to those taken. */
    static String take(String name, Set<String> taken) {
        String stem = name.replaceFirst("\\d+$", "");
        String free = Stream.concat(
                        Stream.of(name),
                        IntStream.iterate(2, number -> number + 1).mapToObj(number -> stem + number))
                .filter(each -> !taken.contains(each))
                .findFirst()
                .orElseThrow();
        taken.add(free);
        return free;
    }
}
