package dev.emberfen.game.content.check;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the things that a level puts where there is neither ground nor a deck. */
final class UnsupportedThings {
    private static final int MAX_LISTED = 8;

    private UnsupportedThings() {}

    /** One warning for each type of thing, at the first of the {@code things} grid's {@code rows} that has one. */
    static List<Diagnostic> warnings(Level level, List<YamlValue.GridRow> rows) {
        Set<Tile> decked = new HashSet<>();
        Map<String, Set<Tile>> found = new LinkedHashMap<>();
        for (Placement placement : level.placements()) {
            if (placement.type().hasShape(Body.BodyShape.DECK)) {
                decked.add(placement.tile());
            } else if (level.terrain().ground(placement.tile()) == Ground.NOTHING
                    && !decked.contains(placement.tile())
                    && needsSupport(placement.type())) {
                found.computeIfAbsent(placement.type().name(), name -> new LinkedHashSet<>())
                        .add(placement.tile());
            }
        }
        return found.entrySet().stream()
                .map(each -> warning(each.getKey(), List.copyOf(each.getValue()), rows))
                .toList();
    }

    /** Gas belongs in the air, and what has neither a body nor a model may be anywhere. */
    private static boolean needsSupport(ThingType type) {
        return !type.has(Behaviour.Drifter.class)
                && (type.body() != null || !type.models().isEmpty());
    }

    private static Diagnostic warning(String thing, List<Tile> tiles, List<YamlValue.GridRow> rows) {
        String where = tiles.stream().limit(MAX_LISTED).map(Tile::toString).collect(Collectors.joining(" and "))
                + (tiles.size() > MAX_LISTED ? " and " + (tiles.size() - MAX_LISTED) + " more tiles" : "");
        return Diagnostic.warning(
                "no-ground",
                rows.get(tiles.get(0).y()).place(),
                "the " + thing + " at " + where + " has nothing under it; give it ground or a deck, or move it");
    }
}
