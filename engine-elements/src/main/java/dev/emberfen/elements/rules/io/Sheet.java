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
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a CSV file with given columns, for the library's tables or a game's own. It finds the separator and the header
 * row wherever a spreadsheet put them. A row whose only cell starts with {@code #} is a comment, as is a column whose name does.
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
    static final String UNCLOSED = "a quoted cell is not closed, or has text after its closing quote";

    private static final Header NO_HEADER = new Header(',', 1, List.of(), 0);

    record Header(char separator, int line, List<String> columns, long known) {}

    Header header(Path file) {
        return header(TextFiles.read(file), file);
    }

    Header header(String text, Path file) {
        checkRowWidths(text, file);
        Header header = findHeader(text, file);
        checkColumns(header, new Place(file.toString(), header.line()), new Findings());
        return header;
    }

    /** The rows that are not empty. A fault in one goes to {@code findings}, and one of the whole file is thrown. */
    public List<Row> read(Path file, Findings findings) {
        return read(new TableSource.Csv(file), name -> false, findings);
    }

    /** {@code isName} says which lone cells that start with {@code #} are no comment. */
    List<Row> read(TableSource source, Predicate<String> isName, Findings findings) {
        return source instanceof TableSource.Grid grid
                ? readGrid(grid, isName, findings)
                : readCsv(((TableSource.Csv) source).file(), isName, findings);
    }

    private List<Row> readCsv(Path file, Predicate<String> isName, Findings findings) {
        String text = TextFiles.read(file);
        checkRowWidths(text, file);
        Header header = findHeader(text, file);
        Place top = new Place(file.toString(), header.line());
        checkColumns(header, top, findings);
        List<Row> rows = new ArrayList<>();
        int line = header.line();
        try {
            for (CsvRecord record : records(text, header.separator(), false)) {
                line = (int) record.getStartingLineNumber();
                if (line > header.line()) {
                    List<TableSource.Cell> cells = IntStream.range(0, record.getFieldCount())
                            .filter(i -> !record.getField(i).isEmpty())
                            .mapToObj(i -> new TableSource.Cell(i, record.getField(i)))
                            .toList();
                    add(cells, header, top.atLine(line), isName, rows, findings);
                }
            }
        } catch (CsvParseException e) {
            throw new InvalidInputException("bad-file", top.atLine(line + 1), UNCLOSED);
        }
        return rows;
    }

    private List<Row> readGrid(TableSource.Grid grid, Predicate<String> isName, Findings findings) {
        Header header = NO_HEADER;
        for (TableSource.Line line : grid.lines()
                .subList(0, Math.min(LINES_ABOVE_HEADER, grid.lines().size()))) {
            List<String> names = new ArrayList<>();
            for (TableSource.Cell cell : line.cells()) {
                names.addAll(Collections.nCopies(cell.column() - names.size(), ""));
                names.add(cell.text());
            }
            // No separator can go astray in a grid, so what stands beside the table is notes.
            names.add(NOTES);
            header = better(header, ',', line.number(), names);
        }
        if (header.known() == 0) {
            throw noHeader(grid.place());
        }
        checkColumns(header, grid.place().atLine(header.line()), findings);
        List<Row> rows = new ArrayList<>();
        for (TableSource.Line line : grid.lines()) {
            if (line.number() > header.line()) {
                add(line.cells(), header, grid.place().atLine(line.number()), isName, rows, findings);
            }
        }
        return rows;
    }

    private void add(
            List<TableSource.Cell> cells,
            Header header,
            Place place,
            Predicate<String> isName,
            List<Row> rows,
            Findings findings) {
        findings.attempt(() -> row(cells, header, place, isName).ifPresent(rows::add));
        if (rows.size() > mostRows) {
            throw tooManyRows(place);
        }
    }

    InvalidInputException tooManyRows(Place place) {
        return new InvalidInputException(
                "too-large", place, String.format(Locale.ROOT, "a table may have at most %,d %s", mostRows, rowsAre));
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

    private Optional<Row> row(List<TableSource.Cell> all, Header header, Place place, Predicate<String> isName) {
        List<String> columns = header.columns();
        List<TableSource.Cell> filled = new ArrayList<>();
        for (TableSource.Cell cell : all) {
            if (cell.text().length() > MAX_CELL_LENGTH) {
                throw new InvalidInputException("too-large", place, "a cell may have at most 32,767 characters");
            }
            String text = trim(cell.text());
            if ((!text.isEmpty() || cell.fault() != null)
                    && !isNotes(columns.get(Math.min(cell.column(), columns.size() - 1)))) {
                filled.add(new TableSource.Cell(cell.column(), text, cell.fault()));
            }
        }
        if (filled.size() == 1 && isComment(filled.get(0), isName)) {
            return Optional.empty();
        }
        Map<String, String> cells = new HashMap<>();
        for (TableSource.Cell cell : filled) {
            String text = cell.text();
            if (cell.column() >= columns.size()) {
                throw new InvalidInputException(
                        "bad-value", place, "\"" + text + "\" is past the last column; lists are joined with \"+\"");
            }
            String column = columns.get(cell.column());
            if (isKnown(column)) {
                if (cell.fault() != null) {
                    throw new Row(place, cells).bad(column, cell.fault());
                }
                cells.put(column, unescaped(text));
            }
        }
        return cells.isEmpty() ? Optional.empty() : Optional.of(new Row(place, cells));
    }

    /** Without the apostrophe that keeps a spreadsheet from taking it for a formula. */
    static String unescaped(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell.substring(1)).lookingAt() ? cell.substring(1) : cell;
    }

    private static boolean isComment(TableSource.Cell cell, Predicate<String> isName) {
        return cell.fault() == null && Names.key(cell.text()).startsWith("#") && !isName.test(cell.text());
    }

    static boolean isNotes(String column) {
        return column.equals(NOTES) || column.startsWith("#");
    }

    private boolean isKnown(String column) {
        return required.contains(column) || optional.contains(column);
    }

    /** The header is the row, under whichever separator, that names the most columns. */
    private Header findHeader(String text, Path file) {
        Matcher declared = SEPARATOR_LINE.matcher(text);
        String separators = declared.find() ? declared.group(1) : SEPARATORS;
        Header best = NO_HEADER;
        for (int i = 0; i < separators.length(); i++) {
            char separator = separators.charAt(i);
            for (CsvRecord record : firstRecords(text, separator)) {
                best = better(best, separator, (int) record.getStartingLineNumber(), record.getFields());
            }
        }
        if (best.known() == 0) {
            throw noHeader(new Place(file.toString(), 0));
        }
        return best;
    }

    private Header better(Header best, char separator, int line, List<String> cells) {
        List<String> columns = cells.stream()
                .map(cell -> cell.length() > MAX_CELL_LENGTH ? "" : columnName(cell))
                .toList();
        long known = columns.stream().distinct().filter(this::isKnown).count();
        return known > best.known() ? new Header(separator, line, columns, known) : best;
    }

    /** {@code Both ways} is {@code both-ways}. */
    private String columnName(String cell) {
        String key = Names.key(cell);
        String hyphenated = key.replace(' ', '-').replace('_', '-');
        return isKnown(hyphenated) ? hyphenated : key;
    }

    private InvalidInputException noHeader(Place table) {
        return new InvalidInputException(
                "unknown-name",
                table.atLine(1),
                "there is no header row; it needs the columns " + String.join(", ", required));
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
                .filter(column -> !column.isEmpty() && !isNotes(column) && !isKnown(column))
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

    static CsvReader<CsvRecord> records(String text, char separator, boolean lenient) {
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
