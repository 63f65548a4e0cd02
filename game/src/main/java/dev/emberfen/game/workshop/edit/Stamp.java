package dev.emberfen.game.workshop.edit;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A piece of a level that has been copied or picked up, in the level's own tiles until it is moved. */
public record Stamp(Map<Tile, Patch> patches) {
    /** One tile of it. {@code land} has its ground and height, unless only things were taken. */
    public record Patch(Optional<LevelLayout.LayoutCell> land, List<Piece> things) {}

    /**
     * A thing, with what turns and moves with it.
     *
     * @param facing empty if it has no front, or takes that from its surroundings
     * @param turned whether the facing has to be written
     */
    public record Piece(LegendEntry entry, List<Tile> route, Optional<Direction> facing, boolean turned) {
        Piece mapped(UnaryOperator<Tile> map) {
            Tile origin = map.apply(new Tile(0, 0));
            Optional<Direction> now = facing.map(way -> map.apply(new Tile(way.dx(), way.dy())))
                    .map(ahead ->
                            Direction.nearest((float) (ahead.x() - origin.x()), (float) (ahead.y() - origin.y())));
            return new Piece(entry, route.stream().map(map).toList(), now, turned || !now.equals(facing));
        }

        /** Stops that are off the level are dropped. */
        LegendEntry entryIn(LevelLayout level) {
            LegendEntry routed =
                    entry.withRoute(route.stream().filter(level::contains).toList());
            return turned ? routed.with("facing", facing.orElseThrow().toString()) : routed;
        }
    }

    static Stamp of(SelectionSet selected, LevelLayout layout, Level level) {
        Map<Selection, Direction> facings = facings(level);
        Map<Tile, Patch> patches = new LinkedHashMap<>();
        Set<Tile> tiles = selected.tiles();
        for (Tile tile : layout.tiles().stream().filter(tiles::contains).toList()) {
            patches.put(
                    tile,
                    new Patch(
                            Optional.of(layout.at(tile))
                                    .filter(cell -> selected.area().contains(tile)),
                            selected.on(tile, layout).stream()
                                    .map(spot -> {
                                        LegendEntry entry = spot.in(layout).orElseThrow();
                                        return new Piece(
                                                entry, entry.route(), Optional.ofNullable(facings.get(spot)), false);
                                    })
                                    .toList()));
        }
        return new Stamp(patches);
    }

    private static Map<Selection, Direction> facings(Level level) {
        Map<Selection, Direction> facings = new HashMap<>();
        SimView start = SimView.startOf(level);
        for (int id = 0; id < level.placements().size(); id++) {
            Placement placement = level.placements().get(id);
            if (placement.facing() != null || hasFront(placement.type())) {
                Vec3 ahead =
                        GroundMath.heading(start.thing(id).map(Thing::facing).orElse(0f));
                facings.put(
                        Selection.of(level, id),
                        Objects.requireNonNullElse(placement.facing(), Direction.nearest(ahead.x(), ahead.z())));
            }
        }
        return facings;
    }

    /** Whether its facing matters, and would not follow from the land as a bridge's or a patrol's does. */
    private static boolean hasFront(ThingType type) {
        return !type.hasShape(Body.BodyShape.DECK)
                && !type.has(Behaviour.Hero.class)
                && !type.has(Behaviour.Exit.class)
                && (type.walks()
                        ? type.route().isEmpty()
                        : type.is(Body::opaque) || (type.has(Behaviour.Receiver.class) && type.body() != null));
    }

    Stamp keeping(Predicate<LegendEntry> kept) {
        return withPieces(pieces ->
                pieces.stream().filter(piece -> kept.test(piece.entry())).toList());
    }

    Stamp changing(UnaryOperator<LegendEntry> change) {
        return withPieces(pieces -> pieces.stream()
                .map(piece -> new Piece(change.apply(piece.entry()), piece.route(), piece.facing(), piece.turned()))
                .toList());
    }

    private Stamp withPieces(UnaryOperator<List<Piece>> change) {
        Map<Tile, Patch> changed = new LinkedHashMap<>(patches);
        changed.replaceAll((tile, patch) -> new Patch(patch.land(), change.apply(patch.things())));
        changed.values()
                .removeIf(patch -> patch.land().isEmpty() && patch.things().isEmpty());
        return new Stamp(changed);
    }

    Stream<LegendEntry> entries() {
        return patches.values().stream()
                .flatMap(patch -> patch.things().stream())
                .map(Piece::entry);
    }

    Stamp mapped(UnaryOperator<Tile> map) {
        Map<Tile, Patch> moved = new LinkedHashMap<>();
        patches.forEach((tile, patch) -> moved.put(
                map.apply(tile),
                new Patch(
                        patch.land(),
                        patch.things().stream().map(piece -> piece.mapped(map)).toList())));
        return new Stamp(moved);
    }

    public Stamp shifted(int east, int south) {
        return mapped(tile -> new Tile(tile.x() + east, tile.y() + south));
    }

    /** With its middle on a tile. */
    public Stamp centredOn(Tile tile) {
        return shifted(tile.x() - middle().x(), tile.y() - middle().y());
    }

    /** Turned or mirrored where it is. Four turns bring it back. */
    Stamp transformed(Flip flip) {
        Stamp flipped = mapped(flip::apply);
        int across = (span(Tile::x) - flipped.span(Tile::x)) / 2;
        int down = (span(Tile::y) - flipped.span(Tile::y)) / 2;
        return flipped.shifted(
                least(Tile::x) - flipped.least(Tile::x) + across, least(Tile::y) - flipped.least(Tile::y) + down);
    }

    private Tile middle() {
        return new Tile(least(Tile::x) + span(Tile::x) / 2, least(Tile::y) + span(Tile::y) / 2);
    }

    int least(ToIntFunction<Tile> axis) {
        return patches.keySet().stream().mapToInt(axis).min().orElse(0);
    }

    int most(ToIntFunction<Tile> axis) {
        return patches.keySet().stream().mapToInt(axis).max().orElse(0);
    }

    private int span(ToIntFunction<Tile> axis) {
        return most(axis) - least(axis);
    }

    /** The level with the stamp's ground laid, and nothing on that but what is spared. */
    LevelLayout landOn(LevelLayout level, Predicate<LegendEntry> spared) {
        return level.with(
                patches.keySet(),
                (tile, cell) -> requireNonNull(patches.get(tile))
                        .land()
                        .map(land -> land.withThings(
                                cell.things().stream().filter(spared).toList()))
                        .orElse(cell));
    }

    /** The level with the stamp's things on top of its own. One that is there already is not doubled, unless it can be stacked. */
    LevelLayout thingsOn(LevelLayout level, Predicate<LegendEntry> stacks) {
        return level.with(
                patches.keySet(),
                (tile, cell) -> cell.withThings(Stream.concat(
                                cell.things().stream(),
                                requireNonNull(patches.get(tile)).things().stream()
                                        .map(piece -> piece.entryIn(level))
                                        .filter(entry -> stacks.test(entry)
                                                || !cell.things().contains(entry)))
                        .toList()));
    }

    /** All of it, once it has been put on a level. */
    SelectionSet selectionIn(LevelLayout level) {
        Set<Tile> area = new HashSet<>();
        Set<Selection> things = new HashSet<>();
        patches.forEach((tile, patch) -> {
            int count = level.at(tile).things().size();
            if (patch.land().isPresent()) {
                area.add(tile);
            } else {
                IntStream.range(count - patch.things().size(), count)
                        .forEach(index -> things.add(new Selection(tile, index)));
            }
        });
        return new SelectionSet(area, things);
    }
}
