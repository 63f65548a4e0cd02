package dev.emberfen.game.content.edit;

import static java.util.Objects.requireNonNull;

import dev.emberfen.game.content.level.LegendReader;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Assigns a legend character to each stack of things in a {@link LevelLayout}, changing the legend as little as
 * possible.
 */
final class LegendWriter {
    private static final String PREFERRED_SYMBOLS =
            "abcdefghijklmnopqrstuvwxyzABCDFGHIJKLMNOPQRSTUVWXYZ0123456789+=_*%&$!?<>^/";
    /** After those come the accented letters, and then the ideographs, of which there are enough for any level. */
    private static final int ACCENTED = 0x100;

    private static final int LAST_ACCENTED = 0x17e;
    private static final int IDEOGRAPHS = 0x4e00;

    private final Map<Integer, List<LegendEntry>> legend;
    private final Map<List<LegendEntry>, Integer> symbols = new HashMap<>();
    private final Map<Integer, List<LegendEntry>> changedEntries = new LinkedHashMap<>();
    private final Set<Integer> freed = new TreeSet<>();

    LegendWriter(Map<Integer, List<LegendEntry>> legend, LevelLayout before, LevelLayout after) {
        this.legend = new LinkedHashMap<>(legend);
        legend.forEach((symbol, stack) -> symbols.putIfAbsent(stack, symbol));
        before.cells().forEach(cell -> freed.add(cell.symbol()));
        freed.removeIf(symbol -> symbol == '.' || LegendReader.BUILT_IN.containsKey(symbol));
        after.cells().stream()
                .filter(cell -> symbols.containsKey(cell.things()))
                .forEach(cell -> freed.remove(symbolOf(cell)));
        after.cells().stream().filter(cell -> !cell.things().isEmpty()).forEach(this::assignSymbol);
    }

    /** The level's legend, merged over the built-in characters. */
    static Map<Integer, List<LegendEntry>> legendOf(YamlText level) {
        Map<Integer, List<LegendEntry>> legend = new LinkedHashMap<>();
        new TreeMap<>(LegendReader.BUILT_IN)
                .forEach((symbol, thing) -> legend.put(symbol, List.of(LegendEntry.of(thing))));
        level.find("legend").stream()
                .flatMap(value -> value.entries().stream())
                .filter(entry -> !entry.key().text().isEmpty())
                .forEach(entry -> legend.put(
                        entry.key().text().codePointAt(0),
                        entry.value().list().stream().map(LegendEntry::of).toList()));
        return legend;
    }

    int symbolOf(LevelLayout.LayoutCell cell) {
        return cell.things().isEmpty()
                ? '.'
                : cell.things().equals(legend.get(cell.symbol()))
                        ? cell.symbol()
                        : requireNonNull(symbols.get(cell.things()));
    }

    /** A changed thing keeps its character and its line, if no other tile still needs them. */
    private void assignSymbol(LevelLayout.LayoutCell cell) {
        if (!symbols.containsKey(cell.things())) {
            int symbol = freed.remove(cell.symbol())
                    ? cell.symbol()
                    : unusedSymbol(cell.things().get(cell.things().size() - 1).thing());
            symbols.put(cell.things(), symbol);
            legend.put(symbol, cell.things());
            changedEntries.put(symbol, cell.things());
        }
    }

    private int unusedSymbol(String thing) {
        IntStream likely = (thing + thing.toUpperCase(Locale.ROOT))
                .codePoints()
                .filter(letter -> PREFERRED_SYMBOLS.indexOf(letter) >= 0);
        IntStream others = IntStream.concat(
                PREFERRED_SYMBOLS.chars(),
                IntStream.concat(
                        IntStream.rangeClosed(ACCENTED, LAST_ACCENTED),
                        IntStream.range(IDEOGRAPHS, Character.MIN_SURROGATE)));
        return IntStream.concat(likely, others)
                .filter(symbol -> !legend.containsKey(symbol))
                .findFirst()
                .orElseThrow();
    }

    YamlText write(YamlText level) {
        YamlText text = level;
        for (Map.Entry<Integer, List<LegendEntry>> entry : changedEntries.entrySet()) {
            List<String> stack =
                    entry.getValue().stream().map(LegendEntry::toYaml).toList();
            text = text.putWithin(
                    "legend",
                    Character.toString(entry.getKey()),
                    YamlText.NewValue.of(stack.size() == 1 ? stack.get(0) : "[" + String.join(", ", stack) + "]"),
                    List.of("things"));
        }
        for (int symbol : freed) {
            text = text.without(text.find("legend").orElseThrow(), Character.toString(symbol));
        }
        return text;
    }
}
