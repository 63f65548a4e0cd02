package dev.emberfen.game.content.workbook;

import dev.emberfen.elements.rules.io.TableSource;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.jspecify.annotations.Nullable;

/** Turns a workbook's cell into the text that a CSV file would have for it. */
final class WorkbookCells {
    /** A spreadsheet shows 15 digits, and so hides the noise in such as 0.1 + 0.2. */
    private static final MathContext SHOWN = new MathContext(15);

    private static final int MAX_PLAIN_SCALE = 30;
    private static final int MAX_FORMAT_LENGTH = 255;
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].");
    private static final Pattern DATE_LETTER = Pattern.compile("[dmyhs]", Pattern.CASE_INSENSITIVE);

    private final Map<String, Boolean> dateFormats = new HashMap<>();

    TableSource.Cell of(Cell cell) {
        int column = cell.getColumnIndex();
        if (cell.getType() == CellType.ERROR) {
            return new TableSource.Cell(column, "", "the cell shows the error " + cell.getRawValue());
        }
        if (cell.getFormula() != null && cell.getValue() == null) {
            return new TableSource.Cell(
                    column, "", "the formula has no stored value; open the workbook in a spreadsheet and save it");
        }
        if (!(cell.getValue() instanceof BigDecimal number)) {
            String text = cell.getText();
            return new TableSource.Cell(
                    column,
                    !text.contains("_x")
                            ? text
                            : ESCAPE.matcher(text)
                                    .replaceAll(code -> Matcher.quoteReplacement(
                                            Character.toString(Integer.parseInt(code.group(1), 16)))));
        }
        if (isDate(cell.getDataFormatString())) {
            return new TableSource.Cell(
                    column,
                    "",
                    "the spreadsheet has taken this for a date or a time; format the cell as a number, and type it again");
        }
        BigDecimal shown = number.round(SHOWN).stripTrailingZeros();
        return new TableSource.Cell(
                column, Math.abs((long) shown.scale()) > MAX_PLAIN_SCALE ? shown.toString() : shown.toPlainString());
    }

    private boolean isDate(@Nullable String format) {
        return format != null
                && format.length() <= MAX_FORMAT_LENGTH
                && dateFormats.computeIfAbsent(
                        format,
                        key -> DATE_LETTER
                                .matcher(LITERAL.matcher(format).replaceAll(""))
                                .find());
    }
}
