package dev.emberfen.game.workshop.edit;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.game.content.edit.LevelText;
import dev.emberfen.game.content.pack.Pack;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Where a new door or arch may lead. The levels that no arch leads to come first. */
public record Destinations(List<String> levels, List<String> regions) {
    public static final Destinations NONE = new Destinations(List.of(), List.of());

    public static Destinations of(Pack pack) {
        Set<String> ledTo = new HashSet<>();
        for (String region : pack.regions()) {
            Path file = pack.levelFile(region);
            new Findings()
                    .attempt(() -> ledTo.addAll(FreshNames.valuesOf(
                            "leads", FreshNames.entries(new LevelText(file, TextFiles.read(file)).layout()))));
        }
        return new Destinations(
                pack.puzzleIds().stream()
                        .sorted(Comparator.comparing(ledTo::contains))
                        .toList(),
                pack.regions());
    }
}
