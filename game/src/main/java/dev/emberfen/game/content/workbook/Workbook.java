package dev.emberfen.game.content.workbook;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.io.TableSource;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;

/** An {@code .xlsx} file, whose sheets are read as grids of text. A formula gives its stored value. */
public final class Workbook {
    public static final Pattern NAME = Pattern.compile("(?is).*\\.xlsx");

    private static final int MAX_CELLS = 600_000;
    private static final int MAX_CHARACTERS = 8 * WorkbookBudget.MB;

    private interface Reading<T> {
        T get() throws IOException, XMLStreamException;
    }

    private final Path file;
    private final WorkbookCopy copy;
    private final List<String> sheets;

    /** @throws InvalidInputException if it is damaged, encrypted or too large */
    public Workbook(Path file) {
        this.file = file;
        Place place = new Place(file.toString(), 0);
        copy = attempt(place, () -> new WorkbookCopy(file));
        WorkbookCopy opened = copy;
        sheets = attempt(place, () -> {
            try (ReadableWorkbook book = opened.open()) {
                return book.getSheets()
                        .map(sheet -> requireNonNull(sheet.getName()))
                        .toList();
            }
        });
    }

    public Path file() {
        return file;
    }

    /** Where the sheet of this name is, in any letter case, if it has one. */
    public Optional<Place> find(String name) {
        return sheets.stream()
                .filter(sheet -> Names.key(sheet).equals(Names.key(name)))
                .findFirst()
                .map(sheet -> new Place(file.toString(), sheet, 0));
    }

    /** The names of its sheets, in order. */
    public List<String> sheets() {
        return sheets;
    }

    /** The cells of a sheet that {@link #find} gave. Hidden rows and columns are among them. */
    public TableSource.Grid read(Place sheet) {
        return attempt(sheet, () -> {
            try (ReadableWorkbook book = copy.open();
                    Stream<Row> rows =
                            book.findSheet(sheet.sheet()).orElseThrow().openStream()) {
                return new TableSource.Grid(sheet, lines(rows.iterator(), sheet));
            }
        });
    }

    private static List<TableSource.Line> lines(Iterator<Row> rows, Place sheet) {
        WorkbookCells texts = new WorkbookCells();
        List<TableSource.Line> lines = new ArrayList<>();
        int number = 0;
        int cellCount = 0;
        long characters = 0;
        while (rows.hasNext()) {
            Row row = rows.next();
            // A row need not say its number.
            number = Math.max(Math.incrementExact(number), row.getRowNum());
            List<TableSource.Cell> cells = new ArrayList<>();
            for (Cell cell : row) {
                TableSource.Cell read = cell == null ? null : texts.of(cell);
                if (read != null && (!read.text().isEmpty() || read.fault() != null)) {
                    cells.add(read);
                    characters += read.text().length();
                    if (++cellCount > MAX_CELLS || characters > MAX_CHARACTERS) {
                        throw new InvalidInputException(
                                "too-large",
                                sheet.atLine(number),
                                "a sheet may have at most 600,000 filled cells and 8 MB of text");
                    }
                }
            }
            if (!cells.isEmpty()) {
                lines.add(new TableSource.Line(number, List.copyOf(cells)));
            }
        }
        return lines;
    }

    /** On a malformed file, fastexcel and its parser throw whatever they happen to run into. */
    private static <T> T attempt(Place place, Reading<T> reading) {
        try {
            return reading.get();
        } catch (InvalidInputException e) {
            throw e;
        } catch (AccessDeniedException e) {
            throw new InvalidInputException("bad-file", place, "no permission to read the file");
        } catch (IOException | XMLStreamException | RuntimeException e) {
            throw new InvalidInputException(
                    "bad-file",
                    place,
                    "the workbook is damaged, or is not a workbook; open it in a spreadsheet and save it as .xlsx");
        }
    }
}
