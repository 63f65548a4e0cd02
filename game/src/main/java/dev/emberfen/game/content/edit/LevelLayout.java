package dev.emberfen.game.content.edit;

import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Tile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An editable view of a level's grids and legend: each tile's ground, height and things. */
public record LevelLayout(int width, int depth, List<LayoutCell> cells) {
    public static final int MAX_SIDE = 256;

    /**
     * One tile.
     *
     * @param ground the letter of its ground
     * @param things bottom first
     * @param symbol the character that the file had for it, which is kept where it can be
     */
    public record LayoutCell(int ground, int height, List<LegendEntry> things, int symbol) {
        static final LayoutCell EMPTY = new LayoutCell(Ground.NOTHING.symbol(), 1, List.of(), '.');

        public boolean hasGround() {
            return ground != Ground.NOTHING.symbol();
        }

        public LayoutCell withGround(int other) {
            return new LayoutCell(other, height, things, symbol);
        }

        public LayoutCell withHeight(int digit) {
            return new LayoutCell(ground, Math.max(0, Math.min(9, digit)), things, symbol);
        }

        public LayoutCell withThings(List<LegendEntry> others) {
            return new LayoutCell(ground, height, List.copyOf(others), symbol);
        }

        public LayoutCell plus(LegendEntry piece) {
            return withThings(Stream.concat(things.stream(), Stream.of(piece)).toList());
        }

        public LayoutCell minus(int place) {
            return withThings(IntStream.range(0, things.size())
                    .filter(index -> index != place)
                    .mapToObj(things::get)
                    .toList());
        }

        public LayoutCell changing(int place, UnaryOperator<LegendEntry> change) {
            return withThings(IntStream.range(0, things.size())
                    .mapToObj(index -> index == place ? change.apply(things.get(index)) : things.get(index))
                    .toList());
        }
    }

    public static LevelLayout blank(int width, int depth) {
        return new LevelLayout(width, depth, Collections.nCopies(width * depth, LayoutCell.EMPTY));
    }

    /** With so many more tiles on each side, which have no ground. */
    public LevelLayout padded(int west, int north, int east, int south) {
        LevelLayout grown = resized(width + west + east, depth + north + south, new Tile(west, north));
        return grown.with(
                grown.tiles(),
                (tile, cell) -> contains(new Tile(tile.x() - west, tile.y() - north)) ? cell : LayoutCell.EMPTY);
    }

    public boolean contains(Tile tile) {
        return tile.x() >= 0 && tile.y() >= 0 && tile.x() < width && tile.y() < depth;
    }

    public LayoutCell at(Tile tile) {
        return contains(tile) ? cells.get(tile.y() * width + tile.x()) : LayoutCell.EMPTY;
    }

    /** Every tile, row by row. */
    public List<Tile> tiles() {
        return IntStream.range(0, width * depth)
                .mapToObj(index -> new Tile(index % width, index / width))
                .toList();
    }

    /** Applies a change to some tiles. Those that are off the map are skipped. */
    public LevelLayout with(Collection<Tile> tiles, BiFunction<Tile, LayoutCell, LayoutCell> change) {
        List<LayoutCell> changed = new ArrayList<>(cells);
        tiles.stream()
                .filter(this::contains)
                .forEach(tile -> changed.set(tile.y() * width + tile.x(), change.apply(tile, at(tile))));
        return new LevelLayout(width, depth, List.copyOf(changed));
    }

    public LevelLayout with(Tile tile, UnaryOperator<LayoutCell> change) {
        return with(List.of(tile), (same, cell) -> change.apply(cell));
    }

    /**
     * Resizes, moving contents and routes by {@code shift}. What ends up off the map is dropped, and new tiles copy the
     * old edge.
     */
    LevelLayout resized(int newWidth, int newDepth, Tile shift) {
        LevelLayout blank = blank(newWidth, newDepth);
        UnaryOperator<LegendEntry> rerouted = piece -> piece.withRoute(piece.route().stream()
                .map(stop -> new Tile(stop.x() + shift.x(), stop.y() + shift.y()))
                .filter(blank::contains)
                .toList());
        return blank.with(blank.tiles(), (tile, empty) -> {
            Tile was = new Tile(tile.x() - shift.x(), tile.y() - shift.y());
            LayoutCell edge =
                    at(new Tile(Math.max(0, Math.min(width - 1, was.x())), Math.max(0, Math.min(depth - 1, was.y()))));
            LayoutCell cell =
                    contains(was) ? edge : empty.withGround(edge.ground()).withHeight(edge.height());
            return cell.withThings(cell.things().stream().map(rerouted).toList());
        });
    }

    List<String> rows(ToIntFunction<LayoutCell> symbol) {
        return IntStream.range(0, depth)
                .mapToObj(row -> new String(
                        cells.subList(row * width, (row + 1) * width).stream()
                                .mapToInt(symbol)
                                .toArray(),
                        0,
                        width))
                .toList();
    }

    /** The cells without their legend characters, for comparing two layouts. */
    List<List<Object>> withoutSymbols() {
        return cells.stream()
                .map(cell -> List.<Object>of(cell.ground(), cell.height(), cell.things()))
                .toList();
    }
}
