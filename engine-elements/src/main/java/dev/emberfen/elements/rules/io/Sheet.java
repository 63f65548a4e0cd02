package dev.emberfen.elements.rules.io;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.core.text.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a CSV file with given columns, for the library's tables or a game's own. It finds the separator and the header
 * row wherever a spreadsheet put them.
 *
 * @param required the columns that it must have, in lower case
 * @param optional those that it may have, beside {@code notes}
 * @param mostRows beyond which it is refused
 * @param rowsAre what its rows are called in a message, such as {@code recipes}
 */
public record Sheet(List<String> required, List<String> optional, int mostRows, String rowsAre) {
    private static final String SEPARATORS = ",;\t|";
    private static final Pattern SEPARATOR_LINE = Pattern.compile("\\A\"?sep=([^\"\n])", Pattern.CASE_INSENSITIVE);
    private static final Pattern OUTER_SPACE =
            Pattern.compile("^[\\s\\h\\u200b]+|(?<![\\s\\h\\u200b])[\\s\\h\\u200b]++$");
    private static final int LINES_ABOVE_HEADER = 50;
    private static final int MAX_CELLS = 16_384;
    private static final int MAX_CELL_LENGTH = 32_767;
    private static final String NOTES = "notes";

    static final Pattern FORMULA = Pattern.compile("[=+@-]");

    record Header(char separator, int line, List<String> columns, long known) {}

    Header header(Path file) {
        String text = TextFiles.read(file);
        checkRowWidths(text, file);
        Header header = findHeader(text, file);
        checkColumns(header, new Place(file.toString(), header.line()), new Findings());
        return header;
    }

    /** The rows that are not empty. A fault in one goes to {@code findings}, and one of the whole file is thrown. */
    public List<Row> read(Path file, Findings findings) {
        String text = TextFiles.read(file);
        checkRowWidths(text, file);
        Header header = findHeader(text, file);
        checkColumns(header, new Place(file.toString(), header.line()), findings);
        List<Row> rows = new ArrayList<>();
        int line = header.line();
        try {
            for (CsvRecord record : records(text, header.separator(), false)) {
                line = (int) record.getStartingLineNumber();
                if (line > header.line()) {
                    Place place = new Place(file.toString(), line);
                    findings.attempt(() -> row(record, header, place).ifPresent(rows::add));
                    if (rows.size() > mostRows) {
                        throw new InvalidInputException(
                                "too-large",
                                place,
                                String.format(Locale.ROOT, "a table may have at most %,d %s", mostRows, rowsAre));
                    }
                }
            }
        } catch (CsvParseException e) {
            throw new InvalidInputException(
                    "bad-file",
                    new Place(file.toString(), line + 1),
                    "a quoted cell is not closed, or has text after its closing quote");
        }
        return rows;
    }

    /** Runs before parsing, which would allocate a string for every cell. */
    private static void checkRowWidths(String text, Path file) {
        int line = 1;
        int separators = 0;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == '\n') {
                line++;
                separators = 0;
            } else if (SEPARATORS.indexOf(text.charAt(i)) >= 0 && ++separators >= MAX_CELLS) {
                throw new InvalidInputException(
                        "too-large",
                        new Place(file.toString(), line),
                        "this row has more cells than a spreadsheet can hold");
            }
        }
    }

    static String trim(String cell) {
        return OUTER_SPACE.matcher(cell).replaceAll("");
    }

    private Optional<Row> row(CsvRecord record, Header header, Place place) {
        Map<String, String> cells = new HashMap<>();
        boolean notesLast = header.columns().get(header.columns().size() - 1).equals(NOTES);
        for (int i = 0; i < record.getFieldCount(); i++) {
            if (record.getField(i).length() > MAX_CELL_LENGTH) {
                throw new InvalidInputException("too-large", place, "a cell may have at most 32,767 characters");
            }
            String cell = trim(record.getField(i));
            if (cell.isEmpty()) {
                continue;
            }
            if (i >= header.columns().size() && !notesLast) {
                throw new InvalidInputException(
                        "bad-value", place, "\"" + cell + "\" is past the last column; lists are joined with \"+\"");
            }
            if (i < header.columns().size() && isKnown(header.columns().get(i))) {
                boolean escaped = cell.startsWith("'")
                        && FORMULA.matcher(cell.substring(1)).lookingAt();
                cells.put(header.columns().get(i), escaped ? cell.substring(1) : cell);
            }
        }
        return cells.isEmpty() ? Optional.empty() : Optional.of(new Row(place, cells));
    }

    private boolean isKnown(String column) {
        return required.contains(column) || optional.contains(column);
    }

    /** The header is the row, under whichever separator, that names the most columns. */
    private Header findHeader(String text, Path file) {
        Matcher declared = SEPARATOR_LINE.matcher(text);
        String separators = declared.find() ? declared.group(1) : SEPARATORS;
        Header best = new Header(',', 1, List.of(), 0);
        for (int i = 0; i < separators.length(); i++) {
            char separator = separators.charAt(i);
            for (CsvRecord record : firstRecords(text, separator)) {
                List<String> columns = record.getFields().stream()
                        .map(cell -> cell.length() > MAX_CELL_LENGTH ? "" : Names.key(cell))
                        .toList();
                long known = columns.stream().distinct().filter(this::isKnown).count();
                if (known > best.known()) {
                    best = new Header(separator, (int) record.getStartingLineNumber(), columns, known);
                }
            }
        }
        if (best.known() == 0) {
            throw new InvalidInputException(
                    "unknown-name",
                    new Place(file.toString(), 1),
                    "there is no header row; it needs the columns " + String.join(", ", required));
        }
        return best;
    }

    private static List<CsvRecord> firstRecords(String text, char separator) {
        try {
            return records(text, separator, true).stream()
                    .limit(LINES_ABOVE_HEADER)
                    .toList();
        } catch (CsvParseException e) {
            return List.of();
        }
    }

    private void checkColumns(Header header, Place place, Findings findings) {
        List<String> all = Stream.concat(required.stream(), optional.stream()).toList();
        List<String> unknownColumns = header.columns().stream()
                .filter(column -> !column.isEmpty() && !column.equals(NOTES) && !isKnown(column))
                .toList();
        List<Diagnostic> errors = new ArrayList<>();
        for (String column : all) {
            int count = Collections.frequency(header.columns(), column);
            if (count > 1) {
                errors.add(Diagnostic.error("bad-value", place, "there are two columns named \"" + column + "\""));
            } else if (count == 0 && required.contains(column)) {
                String hint = Names.nearest(column, unknownColumns)
                        .map(near -> "; is \"" + near + "\" meant to be it?")
                        .orElse("");
                errors.add(Diagnostic.error("unknown-name", place, "the column \"" + column + "\" is missing" + hint));
            }
        }
        if (!errors.isEmpty()) {
            throw new InvalidInputException(errors);
        }
        for (String unknown : unknownColumns) {
            findings.add(Diagnostic.warning("unknown-column", place, Names.unknown("column", unknown, all)));
        }
    }

    private static CsvReader<CsvRecord> records(String text, char separator, boolean lenient) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                // Comments are off, but FastCSV refuses a separator that equals its comment character.
                .commentCharacter('\0')
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(lenient)
                .trimWhitespacesAroundQuotes(separator != '\t')
                .ofCsvRecord(text);
    }
}
