package dev.emberfen.product.bench;

import com.google.errorprone.annotations.FormatMethod;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws the fire benchmark's times as an SVG dot plot, on a logarithmic scale. */
final class Chart {
    private static final List<List<String>> ROWS = List.of(
            List.of("rest 1000000", "1,000,000 at rest"),
            List.of("rings 10000", "1,000 burning of 10,000"),
            List.of("rings 100000", "1,000 burning of 100,000"),
            List.of("rings 1000000", "1,000 burning of 1,000,000"),
            List.of("inferno 1000000", "1,000,000 burning"));
    private static final List<String> TICKS =
            List.of("1 ns", "10 ns", "100 ns", "1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms");
    private static final List<String> COLOURS = List.of("#e8730c", "#5b6bb5", "#8a8496");
    private static final List<String> LABELS = List.of("this library", "Artemis-odb", "flat arrays");
    private static final int LEFT = 210;
    private static final int DECADE = 64;
    private static final int TOP = 74;
    private static final int ROW = 38;

    private Chart() {}

    static String of(Map<String, Double> micros) {
        int bottom = TOP + ROWS.size() * ROW - ROW / 2;
        StringBuilder svg = new StringBuilder(format(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 780 %d' font-family='sans-serif' font-size='13' fill='#2b2440'>"
                        + "<rect width='100%%' height='100%%' rx='10' fill='#fffdf8'/><text x='20' y='32' font-weight='bold'>Time of one beat (less is better)</text>",
                bottom + 40));
        for (int i = 0; i < TICKS.size(); i++) {
            svg.append(format("<path d='M%d %dV%d' stroke='#e3dccf'/>", LEFT + i * DECADE, TOP - ROW / 2, bottom))
                    .append(format(
                            "<text x='%d' y='%d' text-anchor='middle' font-size='11'>%s</text>",
                            LEFT + i * DECADE, bottom + 18, TICKS.get(i)));
        }
        for (int row = 0; row < ROWS.size(); row++) {
            int y = TOP + row * ROW;
            svg.append(format(
                    "<text x='20' y='%d'>%s</text><path d='M%d %dh%d' stroke='#efe9dd'/>",
                    y + 4, ROWS.get(row).get(1), LEFT, y, 8 * DECADE));
            for (int i = 2; i >= 0; i--) {
                double time = micros.get(ROWS.get(row).get(0) + " " + FireWorld.NAMES.get(i));
                svg.append(mark(i, LEFT + DECADE * (Math.log10(time) + 3), y));
            }
        }
        for (int i = 0; i < LABELS.size(); i++) {
            svg.append(mark(i, 410 + i * 120, 28))
                    .append(format("<text x='%d' y='32'>%s</text>", 423 + i * 120, LABELS.get(i)));
        }
        return svg + "</svg>\n";
    }

    /** Each has a shape as well as a colour. */
    private static String mark(int series, double x, int y) {
        String shape = List.of("m-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0", "m-6-6h12v12h-12z", "m0-7l7 13h-14z")
                .get(series);
        return format("<path d='M%.1f %d%s' fill='%s'/>", x, y, shape, COLOURS.get(series));
    }

    @FormatMethod
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values) + "\n";
    }
}
