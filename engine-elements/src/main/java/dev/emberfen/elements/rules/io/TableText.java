package dev.emberfen.elements.rules.io;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Edits the text of a CSV table a row at a time. The other rows stay as they were typed. Lines end in a line feed alone. */
public final class TableText {
    private final TableKind kind;
    private final Path file;
    private final String text;
    private final Sheet.Header header;
    /** From the header on. */
    private final List<CsvRecord> records;

    /**
     * {@code file} is only for messages.
     *
     * @throws InvalidInputException if the text has no sound header, or is not CSV
     */
    public TableText(TableKind kind, Path file, String text) {
        this.kind = kind;
        this.file = file;
        this.text = text;
        header = kind.sheet.header(text, file);
        try {
            records = Sheet.records(text, header.separator(), false).stream()
                    .filter(record -> record.getStartingLineNumber() >= header.line())
                    .toList();
        } catch (CsvParseException e) {
            throw new InvalidInputException("bad-file", new Place(file.toString(), 0), Sheet.UNCLOSED);
        }
    }

    /** The whole file. */
    public String text() {
        return text;
    }

    private Optional<CsvRecord> find(String name) {
        int column = header.columns().indexOf(kind.nameColumn);
        return records.stream()
                .skip(1)
                .filter(record -> !name.isEmpty()
                        && column < record.getFieldCount()
                        && Names.key(Sheet.unescaped(Sheet.trim(record.getField(column))))
                                .equals(Names.key(name)))
                .findFirst();
    }

    /** The cells of the row with this name, by column, if there is one. */
    public Optional<Map<String, String>> row(String name) {
        return find(name).map(record -> {
            Map<String, String> cells = new LinkedHashMap<>();
            for (int index = 0;
                    index < Math.min(record.getFieldCount(), header.columns().size());
                    index++) {
                cells.putIfAbsent(header.columns().get(index), Sheet.unescaped(Sheet.trim(record.getField(index))));
            }
            return cells;
        });
    }

    /** With these cells set in the row of that name, or else in a new last row. A column that they need is added. */
    public TableText with(String name, Map<String, String> cells) {
        for (Map.Entry<String, String> cell : cells.entrySet()) {
            if (!cell.getValue().isEmpty() && !header.columns().contains(cell.getKey())) {
                return withColumn(cell.getKey()).with(name, cells);
            }
        }
        Optional<CsvRecord> record = find(name);
        List<String> fields = new ArrayList<>(record.map(CsvRecord::getFields).orElse(List.of()));
        Map<String, String> before = row(name).orElse(Map.of());
        while (fields.size() < header.columns().size()) {
            fields.add("");
        }
        cells.forEach((column, value) -> {
            if (!value.equals(before.getOrDefault(column, ""))) {
                fields.set(header.columns().indexOf(column), TableWriter.escaped(value));
            }
        });
        String line = TableWriter.line(header.separator(), fields);
        return record.map(old -> replaced(Map.of(old, line)))
                .orElseGet(() -> new TableText(kind, file, text + (text.endsWith("\n") ? "" : "\n") + line));
    }

    /** It goes before notes at the end, as whatever spills over from those counts as notes too. */
    private TableText withColumn(String column) {
        int count = header.columns().size();
        int at = Sheet.isNotes(header.columns().get(count - 1)) ? count - 1 : count;
        Map<CsvRecord, String> lines = new LinkedHashMap<>();
        for (CsvRecord record : records) {
            boolean isHeader = record.getStartingLineNumber() == header.line();
            if (isHeader || record.getFieldCount() > at) {
                List<String> fields = new ArrayList<>(record.getFields());
                fields.add(at, isHeader ? column : "");
                lines.put(record, TableWriter.line(header.separator(), fields));
            }
        }
        return replaced(lines);
    }

    /** Without the row of that name, if it has one. */
    public TableText without(String name) {
        return find(name).map(record -> replaced(Map.of(record, ""))).orElse(this);
    }

    /** With two of its rows in each other's places. */
    public TableText swapping(String one, String other) {
        CsvRecord first = find(one).orElseThrow();
        CsvRecord second = find(other).orElseThrow();
        return replaced(Map.of(
                first, TableWriter.line(header.separator(), second.getFields()),
                second, TableWriter.line(header.separator(), first.getFields())));
    }

    private TableText replaced(Map<CsvRecord, String> changes) {
        List<String> lines = new ArrayList<>(List.of(text.split("(?<=\n)", -1)));
        changes.forEach((record, line) -> {
            int first = (int) record.getStartingLineNumber() - 1;
            long more = String.join("", record.getFields())
                    .chars()
                    .filter(each -> each == '\n')
                    .count();
            IntStream.rangeClosed(first, first + (int) more)
                    .forEach(index -> lines.set(index, index == first ? line : ""));
        });
        return new TableText(kind, file, String.join("", lines));
    }

    /** Its cells, so that it can be checked before it is saved. */
    public TableSource asSource() {
        return new TableSource.Grid(
                new Place(file.toString(), 0),
                records.stream()
                        .map(record -> new TableSource.Line(
                                (int) record.getStartingLineNumber(),
                                IntStream.range(0, record.getFieldCount())
                                        .mapToObj(index -> new TableSource.Cell(index, record.getField(index)))
                                        .toList()))
                        .toList());
    }
}
