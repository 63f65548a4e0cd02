package dev.emberfen.elements.core;

/**
 * A file and a line in it, for a diagnostic. Lines count from 1; line 0 means the file as a whole.
 *
 * @param sheet the sheet of a workbook, whose row is then the line; empty for any other file
 */
public record Place(String file, String sheet, int line) {
    /** A line of a file that has no sheets. */
    public Place(String file, int line) {
        this(file, "", line);
    }

    /** Another line of the same file and sheet. */
    public Place atLine(int other) {
        return new Place(file, sheet, other);
    }

    /** Its line without its file, as {@code line 7}, or {@code row 7} in a sheet. */
    public String lineName() {
        return (sheet.isEmpty() ? "line " : "row ") + line;
    }

    @Override
    public String toString() {
        if (!sheet.isEmpty()) {
            return file + ", sheet \"" + sheet + "\"" + (line > 0 ? ", " + lineName() : "");
        }
        return line > 0 ? file + ":" + line : file;
    }
}
