package dev.emberfen.game.content.look;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks the {@code d} of an SVG path, which the SVG library would otherwise first refuse while the game is played. */
final class SvgOutlines {
    private static final Pattern COMMAND = Pattern.compile("(?i)[\\s,]*+([mlhvcsqtaz])");
    private static final Pattern NUMBER = Pattern.compile("(?i)[\\s,]*+[+-]?(\\d++\\.?\\d*+|\\.\\d++)(e[+-]?\\d++)?");
    private static final Pattern FLAG = Pattern.compile("[\\s,]*+[01]");

    private final String text;
    private int at;

    private SvgOutlines(String text) {
        this.text = text;
    }

    /** Whether each command has whole sets of the numbers that it takes. */
    static boolean isWhole(String outline) {
        SvgOutlines path = new SvgOutlines(outline.strip().toLowerCase(Locale.ROOT));
        while (path.take(COMMAND)) {
            char command = path.text.charAt(path.at - 1);
            int wanted = switch (command) {
                case 'z' -> 0;
                case 'h', 'v' -> 1;
                case 's', 'q' -> 4;
                case 'c' -> 6;
                case 'a' -> 7;
                default -> 2;
            };
            int count = 0;
            // An arc's fourth and fifth numbers are single digits, which need nothing between them.
            while (wanted > 0 && path.take(command == 'a' && (count % 7 == 3 || count % 7 == 4) ? FLAG : NUMBER)) {
                count++;
            }
            if (wanted > 0 && (count == 0 || count % wanted != 0)) {
                return false;
            }
        }
        return path.at == path.text.length();
    }

    private boolean take(Pattern pattern) {
        Matcher found = pattern.matcher(text).region(at, text.length());
        boolean there = found.lookingAt();
        at = there ? found.end() : at;
        return there;
    }
}
