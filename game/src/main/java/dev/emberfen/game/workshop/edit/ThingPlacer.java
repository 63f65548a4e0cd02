package dev.emberfen.game.workshop.edit;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The place tool: adds a thing to tiles, with the keys that it cannot do without. */
record ThingPlacer(LevelDocument document, Rules rules, Destinations destinations) {
    /** A click stacks what can be stacked. A stroke fills only what is empty. */
    void place(String thing, Set<Tile> stroke) {
        ThingType type = rules.thing(thing);
        Predicate<LevelLayout.LayoutCell> takes = cell -> cell.things().isEmpty()
                || (stroke.size() == 1
                        && (type.is(Body::isLoose)
                                || cell.things().stream()
                                        .noneMatch(other -> other.thing().equals(thing))));
        document.editLayout(level -> {
            Set<String> ids = FreshNames.valuesOf("id", FreshNames.entries(level));
            Set<String> ledTo = FreshNames.valuesOf("leads", FreshNames.entries(level));
            return level.with(stroke, (tile, cell) -> takes.test(cell) ? cell.plus(entry(type, ids, ledTo)) : cell);
        });
    }

    private LegendEntry entry(ThingType type, Set<String> ids, Set<String> ledTo) {
        LegendEntry entry = LegendEntry.of(type.name());
        String own = DataFiles.idOf(document.file());
        if (type.has(Behaviour.Kept.class)) {
            return entry.withText("id", FreshNames.take((own + "-" + type.name()).replaceAll("[\\s,]+", "-"), ids));
        } else if (!type.has(Behaviour.Passage.class)) {
            return entry;
        }
        // Only an arch has a look for a level that is won.
        boolean isArch = type.find(Behaviour.Passage.class)
                .flatMap(Behaviour.Passage::wonModel)
                .isPresent();
        List<String> likely = Stream.concat(
                        (isArch ? destinations.levels() : destinations.regions()).stream(),
                        (isArch ? destinations.regions() : destinations.levels()).stream())
                .filter(id -> !id.equals(own))
                .toList();
        String leads = likely.stream()
                .filter(ledTo::add)
                .findFirst()
                .or(() -> likely.stream().findFirst())
                .orElseThrow(() -> new InvalidInputException(
                        "bad-value", new Place("", 0), "make a level for it to lead to first"));
        return entry.withText("leads", leads);
    }
}
