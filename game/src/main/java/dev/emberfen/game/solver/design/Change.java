package dev.emberfen.game.solver.design;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.ThingType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One small change to a level's map.
 *
 * @param description as in {@code move the crate at 3,4 east}
 */
public record Change(String description, UnaryOperator<LevelLayout> edit) {
    private static final List<Ground> ADDED_GROUNDS =
            List.of(Ground.NOTHING, Ground.WALL, Ground.FORD, Ground.DEEP_WATER, Ground.ICE);

    /** Every one, those that are likeliest to matter first. What is added is of a kind that the level already has. */
    static List<Change> all(Level level, LevelLayout layout) {
        List<Change> changes = new ArrayList<>();
        List<LegendEntry> kinds = layout.cells().stream()
                .flatMap(cell -> cell.things().stream())
                .filter(entry -> !isUnique(level.rules().thing(entry.thing())))
                .map(entry -> entry.with("id", ""))
                .distinct()
                .toList();
        layout.tiles().forEach(tile -> takeAway(level, layout, tile, changes));
        layout.tiles().forEach(tile -> move(layout, tile, changes));
        layout.tiles().forEach(tile -> changeGround(layout, tile, changes));
        for (Tile tile : layout.tiles()) {
            if (isFree(layout.at(tile))) {
                for (LegendEntry kind : kinds) {
                    changes.add(new Change(
                            "add " + nameOf(kind) + " at " + tile, map -> map.with(tile, cell -> cell.plus(kind))));
                }
            }
        }
        return changes;
    }

    private static boolean isUnique(ThingType type) {
        return type.has(Behaviour.Hero.class) || type.has(Behaviour.Exit.class) || type.has(Behaviour.Prize.class);
    }

    private static boolean isFree(LevelLayout.LayoutCell cell) {
        return cell.hasGround()
                && cell.ground() != Ground.WALL.symbol()
                && cell.things().isEmpty();
    }

    private static String nameOf(LegendEntry entry) {
        return entry.thing()
                + Stream.of("sends", "opens", "facing")
                        .filter(key -> !entry.get(key).isEmpty())
                        .map(key -> " (" + key + " " + entry.get(key) + ")")
                        .collect(Collectors.joining());
    }

    private static void takeAway(Level level, LevelLayout layout, Tile tile, List<Change> changes) {
        List<LegendEntry> things = layout.at(tile).things();
        IntStream.range(0, things.size())
                .filter(place -> !isUnique(level.rules().thing(things.get(place).thing())))
                .forEach(place -> changes.add(new Change(
                        "take away the " + things.get(place).thing() + " at " + tile,
                        map -> map.with(tile, cell -> cell.minus(place)))));
    }

    private static void move(LevelLayout layout, Tile tile, List<Change> changes) {
        List<LegendEntry> things = layout.at(tile).things();
        for (Direction way : Direction.ALL) {
            if (!things.isEmpty() && isFree(layout.at(tile.next(way)))) {
                int place = things.size() - 1;
                LegendEntry top = things.get(place);
                changes.add(new Change(
                        "move the " + top.thing() + " at " + tile + " " + way,
                        map -> map.with(tile, cell -> cell.minus(place)).with(tile.next(way), cell -> cell.plus(top))));
            }
        }
    }

    private static void changeGround(LevelLayout layout, Tile tile, List<Change> changes) {
        LevelLayout.LayoutCell was = layout.at(tile);
        if (!was.things().isEmpty()) {
            return;
        }
        boolean plain =
                Stream.of(Ground.GRASS, Ground.DIRT, Ground.STONE).anyMatch(ground -> ground.symbol() == was.ground());
        if (plain) {
            ADDED_GROUNDS.forEach(ground -> changes.add(paint(tile, ground, was.height())));
            changes.add(new Change("raise " + tile, map -> map.with(tile, cell -> cell.withHeight(was.height() + 1))));
            changes.add(new Change("lower " + tile, map -> map.with(tile, cell -> cell.withHeight(was.height() - 1))));
        } else {
            // New land is level with the lowest beside it.
            Direction.ALL.stream()
                    .map(way -> layout.at(tile.next(way)))
                    .filter(LevelLayout.LayoutCell::hasGround)
                    .mapToInt(LevelLayout.LayoutCell::height)
                    .min()
                    .ifPresent(
                            beside -> changes.add(paint(tile, Ground.STONE, was.hasGround() ? was.height() : beside)));
        }
    }

    private static Change paint(Tile tile, Ground ground, int height) {
        return new Change(
                "make " + tile + " " + Names.key(ground.name()).replace('_', '-'),
                map -> map.with(tile, cell -> cell.withGround(ground.symbol()).withHeight(height)));
    }
}
