package dev.emberfen.elements.core.text;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Compares the names in data files, and suggests spellings for unknown ones. Letter case, full-width forms and
 * surrounding spaces are ignored.
 */
public final class Names {
    private static final int MAX_COMPARED_LENGTH = 64;
    private static final int MAX_CANDIDATES = 1000;
    private static final int MAX_LISTED = 14;
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    private Names() {}

    /** The form in which two spellings of one name are equal. */
    public static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .replace("\u200b", "")
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    /** Text for a message, with each line break or other control character as its code, such as {@code <U+000A>}. */
    public static String printable(String text) {
        return CONTROL.matcher(text)
                .replaceAll(
                        found -> String.format("<U+%04X>", (int) found.group().charAt(0)));
    }

    /** A message such as {@code unknown buff "wte"; did you mean "wet"?}. */
    public static String unknown(String what, String name, Collection<String> known) {
        String message = "unknown " + what + " \"" + printable(name) + "\"";
        Optional<String> nearest = nearest(name, known);
        if (nearest.isPresent()) {
            return message + "; did you mean \"" + nearest.get() + "\"?";
        }
        return known.isEmpty() || known.size() > MAX_LISTED
                ? message
                : message + "; expected one of: " + String.join(", ", known);
    }

    /** The known name that is spelled most like this one, if any is close and there are no more than 1,000. */
    public static Optional<String> nearest(String name, Collection<String> known) {
        String wanted = key(name);
        if (wanted.length() > MAX_COMPARED_LENGTH || known.size() > MAX_CANDIDATES) {
            return Optional.empty();
        }
        int tolerance = Math.max(1, wanted.length() / 3);
        return known.stream()
                .filter(each -> Math.abs(each.length() - wanted.length()) <= tolerance)
                .filter(each -> distance(wanted, key(each)) <= tolerance)
                .min(Comparator.comparingInt(each -> distance(wanted, key(each))));
    }

    /** Edits between two words, where swapping two neighbours counts as one. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int best = Math.min(cost[i - 1][j], cost[i][j - 1]) + 1;
                best = Math.min(best, cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    best = Math.min(best, cost[i - 2][j - 2] + 1);
                }
                cost[i][j] = best;
            }
        }
        return cost[a.length()][b.length()];
    }
}
