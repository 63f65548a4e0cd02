package dev.emberfen.elements.rules.io;

import dev.emberfen.elements.core.Place;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the cells of one table are. */
public sealed interface TableSource {
    /** A CSV file. */
    record Csv(Path file) implements TableSource {}

    /** Cells that the caller has read, such as a sheet of a workbook. Empty rows may be left out. */
    record Grid(Place place, List<Line> lines) implements TableSource {}

    /** A row of cells, from left to right. Rows count from 1, and empty cells may be left out. */
    record Line(int number, List<Cell> cells) {}

    /**
     * A cell. Columns count from 0.
     *
     * @param fault why it has no value to read, which is an error in any column that is read
     */
    record Cell(int column, String text, @Nullable String fault) {
        /** A cell with a value. */
        public Cell(int column, String text) {
            this(column, text, null);
        }
    }
}
