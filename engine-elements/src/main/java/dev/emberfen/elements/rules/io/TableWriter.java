package dev.emberfen.elements.rules.io;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.emberfen.elements.rules.Reaction;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Formats new rows for a CSV table, with the separator and column order of the existing file. */
public final class TableWriter {
    private TableWriter() {}

    /**
     * A test as a line for the folder's {@code reactions.csv}, with that file's separator and order of columns. A cell that a
     * spreadsheet would take for a formula starts with an apostrophe, which {@link TableReader} passes over. A
     * file or header that cannot be read is refused as {@link TableReader} would refuse it.
     */
    public static String row(Path folder, Reaction reaction) {
        Sheet.Header header = TableKind.REACTIONS.sheet.header(
                TableKind.REACTIONS.fileIn(folder).orElse(folder.resolve(TableKind.REACTIONS.fileName())));
        Map<String, String> cells = Map.of(
                "name",
                reaction.name(),
                "has",
                TrialActions.joined(reaction.has()),
                "add",
                TrialActions.joined(reaction.actions()),
                "expect",
                TrialActions.joined(reaction.expect()));
        return line(
                header.separator(),
                header.columns().stream()
                        .map(column -> escaped(cells.getOrDefault(column, "")))
                        .toList());
    }

    /** A number with a sign is no formula. */
    static String escaped(String cell) {
        return Sheet.FORMULA.matcher(cell).lookingAt() && !cell.matches("-\\d+") ? "'" + cell : cell;
    }

    static String line(char separator, List<String> fields) {
        StringWriter line = new StringWriter();
        try (CsvWriter writer = CsvWriter.builder()
                .fieldSeparator(separator)
                .lineDelimiter(LineDelimiter.LF)
                .build(line)) {
            writer.writeRecord(fields);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.toString();
    }
}
