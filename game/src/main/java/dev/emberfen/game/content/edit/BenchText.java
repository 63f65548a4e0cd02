package dev.emberfen.game.content.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Adds tests to the text of a {@code bench.yaml}. */
public record BenchText(Path file, String text) {
    private static final String TESTS = "tests";

    /** A test of the same name is replaced. */
    public BenchText with(
            String name, List<LegendEntry> row, Optional<String> offer, int seconds, List<Set<String>> gets) {
        List<String> lines = new ArrayList<>();
        lines.add("row: " + row.stream().map(LegendEntry::toYaml).collect(Collectors.joining(", ", "[", "]")));
        offer.ifPresent(buff -> lines.add("offer: " + YamlText.quoted(buff)));
        lines.add("seconds: " + seconds);
        lines.add("gets: "
                + gets.stream()
                        .map(buffs -> YamlText.NewValue.list(List.copyOf(buffs)))
                        .collect(Collectors.joining(", ", "[", "]")));
        return new BenchText(
                file,
                new YamlText(file, text.isBlank() ? "format: 1\n" : text)
                        .putWithin(
                                TESTS,
                                name,
                                new YamlText.NewValue("{" + String.join(", ", lines) + "}", "", lines),
                                List.of())
                        .text());
    }
}
