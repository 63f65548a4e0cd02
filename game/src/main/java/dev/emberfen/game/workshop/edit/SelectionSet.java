package dev.emberfen.game.workshop.edit;

import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.map.Tile;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that is selected in the editor.
 *
 * @param area whole tiles, with their ground and all on them
 * @param things single things besides
 */
public record SelectionSet(Set<Tile> area, Set<Selection> things) {
    public static final SelectionSet NONE = new SelectionSet(Set.of(), Set.of());

    static SelectionSet of(Selection thing) {
        return new SelectionSet(Set.of(), Set.of(thing));
    }

    static SelectionSet all(LevelLayout level) {
        return new SelectionSet(Set.copyOf(level.tiles()), Set.of());
    }

    public boolean isEmpty() {
        return area.isEmpty() && things.isEmpty();
    }

    /** Without what the level no longer has. */
    SelectionSet within(LevelLayout level) {
        return new SelectionSet(
                area.stream().filter(level::contains).collect(Collectors.toSet()),
                things.stream().filter(thing -> thing.in(level).isPresent()).collect(Collectors.toSet()));
    }

    /** The one thing, if that is all. */
    Optional<Selection> single() {
        return things.stream().findFirst().filter(thing -> area.isEmpty() && things.size() == 1);
    }

    boolean contains(Selection thing) {
        return area.contains(thing.tile()) || things.contains(thing);
    }

    SelectionSet plus(Set<Tile> tiles) {
        return new SelectionSet(Stream.concat(area.stream(), tiles.stream()).collect(Collectors.toSet()), things);
    }

    SelectionSet toggling(Selection thing) {
        Set<Selection> changed = new HashSet<>(things);
        if (!changed.remove(thing)) {
            changed.add(thing);
        }
        return new SelectionSet(area, changed);
    }

    public Set<Tile> tiles() {
        return Stream.concat(area.stream(), things.stream().map(Selection::tile))
                .collect(Collectors.toSet());
    }

    /** The selected things of one tile, bottom first. */
    List<Selection> on(Tile tile, LevelLayout level) {
        return IntStream.range(0, level.at(tile).things().size())
                .mapToObj(index -> new Selection(tile, index))
                .filter(this::contains)
                .toList();
    }

    /** The same things, without their ground. */
    public SelectionSet thingsOnly(LevelLayout level) {
        return new SelectionSet(
                Set.of(),
                tiles().stream().flatMap(tile -> on(tile, level).stream()).collect(Collectors.toSet()));
    }

    /** The level without the selected things, but for those that are spared. */
    LevelLayout removedFrom(LevelLayout level, Predicate<LegendEntry> spared) {
        return level.with(
                tiles(),
                (tile, cell) -> cell.withThings(IntStream.range(0, cell.things().size())
                        .filter(index -> !contains(new Selection(tile, index))
                                || spared.test(cell.things().get(index)))
                        .mapToObj(cell.things()::get)
                        .toList()));
    }
}
