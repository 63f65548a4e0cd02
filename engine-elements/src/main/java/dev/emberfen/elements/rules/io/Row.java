package dev.emberfen.elements.rules.io;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** One row of a sheet, read by column name. A column that the sheet lacks reads as empty. */
public record Row(Place place, Map<String, String> cells) {
    private static final Pattern PLUS = Pattern.compile("[+\uff0b]");
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+([.,]\\d*)?|[.,]\\d+)([eE][+-]?\\d{1,2})?");
    private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");

    private static final List<String> YES = List.of("yes", "y", "true", "1", "x");
    private static final List<String> NO = List.of("no", "n", "false", "0", "-", "");

    /** A cell, without the spaces around it. */
    public String text(String column) {
        return cells.getOrDefault(column, "");
    }

    /** The names in a cell, which are joined with a plus. */
    String[] list(String column) {
        return PLUS.splitAsStream(text(column))
                .map(Sheet::trim)
                .filter(name -> !name.isEmpty())
                .toArray(String[]::new);
    }

    /** A number, with a decimal point or a decimal comma. With a per cent sign it is so many hundredths. */
    public double number(String column) {
        String whole = Names.key(text(column)).replace('\u2212', '-');
        String text = whole.replaceFirst(" ?%$", "");
        if (MAYBE_THOUSANDS.matcher(text).matches()) {
            throw bad(
                    column,
                    "\"" + text + "\" could mean " + text.replace(",", "") + " or " + text.replace(',', '.')
                            + "; write one of those");
        }
        if (!NUMBER.matcher(text).matches()) {
            throw bad(column, text.isEmpty() ? "a number is needed" : "\"" + text(column) + "\" is not a number");
        }
        return Double.parseDouble(text.replace(',', '.')) / (text.equals(whole) ? 1 : 100);
    }

    /** A number with no fraction. */
    public int wholeNumber(String column) {
        double number = number(column);
        if (number != (int) number) {
            throw bad(column, "\"" + text(column) + "\" is not a whole number between -2 and 2 billion");
        }
        return (int) number;
    }

    /** Yes or no, as people type them and as a spreadsheet saves a tick box. An empty cell is no. */
    boolean flag(String column) {
        String text = Names.key(text(column));
        if (!YES.contains(text) && !NO.contains(text)) {
            throw bad(column, "\"" + text(column) + "\" is neither \"yes\" nor \"no\"");
        }
        return YES.contains(text);
    }

    /** One of an enum's constants, in any letter case. */
    public <E extends Enum<E>> E choice(String column, E ifEmpty) {
        String text = Names.key(text(column));
        List<E> choices = List.of(ifEmpty.getDeclaringClass().getEnumConstants());
        List<String> names =
                choices.stream().map(each -> Names.key(each.name())).toList();
        if (!text.isEmpty() && !names.contains(text)) {
            throw bad(column, Names.unknown(column, text(column), names));
        }
        return text.isEmpty() ? ifEmpty : choices.get(names.indexOf(text));
    }

    /** A fault in one of its cells, to be thrown. */
    public InvalidInputException bad(String column, String message) {
        return new InvalidInputException("bad-value", place, "column \"" + column + "\": " + Names.printable(message));
    }
}
