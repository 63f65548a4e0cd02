package dev.emberfen.game.content.yaml;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.map.Tile;
import java.util.List;

/** A rectangle of characters from a level file, which knows the line of each row. */
public final class CharGrid {
    private static final int MAX_SIDE = 256;

    private final String key;
    private final YamlValue value;
    private final List<YamlValue.GridRow> lines;
    private final int[][] cells;

    public CharGrid(String key, YamlValue value) {
        this.key = key;
        this.value = value;
        lines = value.lines();
        if (lines.isEmpty()) {
            throw value.error("\"" + key + "\" has no rows");
        }
        if (lines.size() > MAX_SIDE
                || lines.stream().anyMatch(line -> line.text().codePoints().count() > MAX_SIDE)) {
            throw new InvalidInputException("too-large", value.place(), "a level may be at most 256 by 256 tiles");
        }
        cells = lines.stream().map(line -> line.text().codePoints().toArray()).toArray(int[][]::new);
        // Take the most common width as the right one, so that the odd row is reported even if it comes first.
        int[] counts = new int[MAX_SIDE + 1];
        int commonWidth = cells[0].length;
        for (int[] row : cells) {
            commonWidth = ++counts[row.length] > counts[commonWidth] ? row.length : commonWidth;
        }
        for (int row = 0; row < cells.length; row++) {
            if (cells[row].length != commonWidth) {
                throw new InvalidInputException(
                        "bad-value",
                        lines.get(row).place(),
                        "this row of \"" + key + "\" is " + cells[row].length + " wide, but the others are "
                                + commonWidth);
            }
        }
    }

    public int width() {
        return cells[0].length;
    }

    public int depth() {
        return cells.length;
    }

    public CharGrid matching(CharGrid ground) {
        if (width() != ground.width() || depth() != ground.depth()) {
            throw value.error("\"" + key + "\" is " + width() + " by " + depth() + ", but \"" + ground.key + "\" is "
                    + ground.width() + " by " + ground.depth());
        }
        return this;
    }

    public int at(Tile tile) {
        return cells[tile.y()][tile.x()];
    }

    public InvalidInputException error(Tile tile, String code, String message) {
        return new InvalidInputException(code, lines.get(tile.y()).place(), message);
    }

    /** The error for an unknown character. {@code advice} says what to write instead. */
    public InvalidInputException unknown(Tile tile, String advice) {
        return error(
                tile,
                "unknown-name",
                "unknown character \"" + Character.toString(at(tile)) + "\" at " + tile + " in \"" + key + "\"; "
                        + advice);
    }
}
