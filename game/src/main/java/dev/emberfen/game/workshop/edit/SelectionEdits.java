package dev.emberfen.game.workshop.edit;

import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.edit.LevelText;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The edits that work on a whole selection. Each is one step of undo, and those that put something down return it as selected. */
record SelectionEdits(LevelDocument document) {
    private Rules rules() {
        return document.level().orElseThrow().rules();
    }

    private Optional<ThingType> typeOf(LegendEntry entry) {
        return Optional.ofNullable(rules().things().get(entry.thing()));
    }

    private boolean isHero(LegendEntry entry) {
        return typeOf(entry).filter(type -> type.has(Behaviour.Hero.class)).isPresent();
    }

    private boolean stacks(LegendEntry entry) {
        return typeOf(entry).filter(type -> type.is(Body::isLoose)).isPresent();
    }

    private Stamp lift(SelectionSet selected) {
        return Stamp.of(selected, document.layout(), document.level().orElseThrow());
    }

    /** Without the hero, as every level has its own. */
    Stamp copy(SelectionSet selected) {
        return lift(selected).keeping(entry -> !isHero(entry));
    }

    void delete(SelectionSet selected) {
        document.editLayout(level -> selected.removedFrom(level, this::isHero));
    }

    /** The ground goes too, but from under the hero. */
    void cut(SelectionSet selected) {
        document.editLayout(level -> cleared(selected, level, this::isHero));
    }

    private static LevelLayout cleared(SelectionSet selected, LevelLayout level, Predicate<LegendEntry> spared) {
        return selected.removedFrom(level, spared)
                .with(
                        selected.area(),
                        (tile, cell) -> cell.things().isEmpty()
                                ? cell.withGround(Ground.NOTHING.symbol()).withHeight(1)
                                : cell);
    }

    /** Only things are dragged. Nothing moves if any would leave the level. */
    SelectionSet move(SelectionSet selected, Tile from, Tile to) {
        SelectionSet things = selected.thingsOnly(document.layout());
        Stamp moved = lift(things).shifted(to.x() - from.x(), to.y() - from.y());
        return moved.patches().keySet().stream().allMatch(document.layout()::contains)
                ? put(moved, level -> things.removedFrom(level, entry -> false), false)
                : selected;
    }

    SelectionSet flip(SelectionSet selected, Flip flip) {
        return put(lift(selected).transformed(flip), level -> cleared(selected, level, entry -> false), false);
    }

    SelectionSet paste(Stamp stamp) {
        return put(stamp, level -> level, true);
    }

    /** The level grows to hold it. */
    private SelectionSet put(Stamp stamp, UnaryOperator<LevelLayout> clearing, boolean isCopy) {
        LevelLayout before = document.layout();
        int west = Math.max(0, -stamp.least(Tile::x));
        int north = Math.max(0, -stamp.least(Tile::y));
        int east = Math.max(0, stamp.most(Tile::x) + 1 - before.width());
        int south = Math.max(0, stamp.most(Tile::y) + 1 - before.depth());
        Stamp placed = stamp.shifted(west, north);
        document.edit(text -> {
            LevelLayout cleared = clearing.apply(before);
            LevelText grown = west + north + east + south == 0
                    ? text
                    : text.resized(Direction.WEST, west)
                            .resized(Direction.NORTH, north)
                            .resized(Direction.EAST, east)
                            .resized(Direction.SOUTH, south);
            LevelLayout land = placed.landOn(cleared.padded(west, north, east, south), this::isHero);
            return grown.with((isCopy ? FreshNames.of(placed, land) : placed).thingsOn(land, this::stacks));
        });
        return placed.selectionIn(document.layout());
    }
}
