package dev.emberfen.game.cli;

import static dev.emberfen.game.cli.HtmlEscape.text;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.feature.windfall.BalanceReport;
import dev.emberfen.game.feature.windfall.BotRound;
import dev.emberfen.game.feature.windfall.WindfallBot;
import dev.emberfen.game.feature.windfall.WindfallTables;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the {@code balance} command's HTML page of charts. */
record BalancePage(String name, BalanceReport balance) {
    private static final List<String> COLOURS = List.of("#8a84a8", "#d9542b", "#c98a00", "#1f8a70");
    private static final List<String> DASHES = List.of("2 4", "8 4", "14 3 2 3", "none");
    private static final String STYLE = """
            body { font: 15px/1.4 system-ui, sans-serif; color: #2b2440; background: #fbf7ee; margin: 2em auto; max-width: 1180px; padding: 0 1em }
            main { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(460px, 100%), 1fr)); gap: 1em 2em }
            figure { margin: 0 } figcaption { font-weight: 600 } svg { width: 100% } text { font-size: 12px; fill: #4a4264 }
            table { border-collapse: collapse } td, th { padding: .15em .6em; text-align: right } tr:nth-child(even) { background: #f0e9da }
            """;

    private record Series(String name, IntToDoubleFunction value) {}

    String html() {
        int tiers = balance.tables().tiers().size();
        long longest = Math.round(
                balance.rounds().stream().mapToDouble(BotRound::seconds).max().orElse(0));
        IntFunction<String> tier = index -> Integer.toString(index + 1);
        return "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n<title>"
                + text(name) + ": balance</title>\n<style>\n" + STYLE
                + "</style>\n<h1>" + text(name) + ": balance</h1>\n<p>"
                + balance.rounds().size() / balance.difficulties().size() + " seeded rounds for each bot.</p>\n<main>\n"
                + chart(
                        "Rounds still going, in per cent",
                        "minutes",
                        6 * (int) Math.max(1, Math.ceil(longest / 60.0)) + 1,
                        step -> step % 6 == 0 ? Integer.toString(step / 6) : "",
                        bots(difficulty -> step -> 100
                                * balance.of(difficulty).stream()
                                        .mapToInt(round -> round.survived() || round.seconds() > step * 10 ? 1 : 0)
                                        .average()
                                        .orElse(0)))
                + chart(
                        "Rounds that reach each tier, in per cent",
                        "tier",
                        tiers,
                        tier,
                        bots(difficulty -> index -> 100 * balance.reached(difficulty, index)))
                + chart(
                        "What spawned, in per cent",
                        "tier",
                        tiers,
                        tier,
                        Stream.of(
                                        WindfallTables.Category.RANDOM,
                                        WindfallTables.Category.HARMFUL,
                                        WindfallTables.Category.HELPFUL)
                                .map(category -> new Series(
                                        Names.key(category.name()),
                                        index -> balance.spawned(index, prop -> true) == 0
                                                ? Double.NaN
                                                : 100 * balance.share(index, category)))
                                .toList())
                + chart(
                        "Points a second",
                        "tier",
                        tiers,
                        tier,
                        bots(difficulty -> index -> balance.mean(difficulty, index, BotRound.TierResult::score)
                                / balance.mean(difficulty, index, BotRound.TierResult::seconds)))
                + "</main>\n" + props(tiers) + "</html>\n";
    }

    private List<Series> bots(Function<WindfallBot.Difficulty, IntToDoubleFunction> value) {
        return balance.difficulties().stream()
                .map(difficulty -> new Series(Names.key(difficulty.name()), value.apply(difficulty)))
                .toList();
    }

    /** A point that is not a number is left out. */
    private static String chart(String title, String axis, int points, IntFunction<String> label, List<Series> all) {
        double most = all.stream()
                .flatMapToDouble(series -> IntStream.range(0, points).mapToDouble(series.value()))
                .filter(Double::isFinite)
                .max()
                .orElse(1);
        double top = most > 20 ? 100 : 4 * Math.ceil(Math.max(1, most) / 4);
        IntToDoubleFunction x = point -> 44 + 440.0 * point / Math.max(1, points - 1);
        StringBuilder svg = new StringBuilder("<figure><figcaption>" + title
                + "</figcaption><svg viewBox=\"0 0 580 270\" role=\"img\" aria-label=\"" + title + "\">\n");
        for (int line = 0; line <= 4; line++) {
            svg.append(String.format(
                    Locale.ROOT,
                    "<path d=\"M44 %dH484\" stroke=\"#ddd5c4\"/><text x=\"36\" y=\"%d\" text-anchor=\"end\">%.0f</text>",
                    220 - 50 * line,
                    224 - 50 * line,
                    top * line / 4));
        }
        IntStream.range(0, points)
                .forEach(point -> svg.append(String.format(
                        Locale.ROOT,
                        "<text x=\"%.1f\" y=\"240\" text-anchor=\"middle\">%s</text>",
                        x.applyAsDouble(point),
                        label.apply(point))));
        svg.append("<text x=\"264\" y=\"260\" text-anchor=\"middle\">")
                .append(axis)
                .append("</text>\n");
        for (int index = 0; index < all.size(); index++) {
            Series series = all.get(index);
            int style = COLOURS.size() - all.size() + index;
            String line = IntStream.range(0, points)
                    .filter(point -> Double.isFinite(series.value().applyAsDouble(point)))
                    .mapToObj(point -> String.format(
                            Locale.ROOT,
                            "%.1f %.1f",
                            x.applyAsDouble(point),
                            220 - 200 * Math.max(0, series.value().applyAsDouble(point)) / top))
                    .collect(Collectors.joining("L"));
            svg.append(String.format(
                    Locale.ROOT,
                    "<path d=\"%sM494 %dh26\" fill=\"none\" stroke=\"%s\" stroke-width=\"2.5\" stroke-dasharray=\"%s\"/><text x=\"525\" y=\"%d\">%s</text>",
                    line.isEmpty() ? "" : "M" + line,
                    30 + 20 * index,
                    COLOURS.get(style),
                    DASHES.get(style),
                    34 + 20 * index,
                    series.name()));
        }
        return svg + "</svg></figure>\n";
    }

    private String props(int tiers) {
        return "<h2>Props spawned, by tier</h2>\n<table>\n<tr><th>prop"
                + IntStream.rangeClosed(1, tiers)
                        .mapToObj(tier -> "<th>" + tier)
                        .collect(Collectors.joining())
                + balance.tables().props().stream()
                        .map(prop -> "\n<tr><th>" + text(prop.thing())
                                + IntStream.range(0, tiers)
                                        .mapToObj(tier -> "<td>" + balance.spawned(tier, prop::equals))
                                        .collect(Collectors.joining()))
                        .collect(Collectors.joining())
                + "\n</table>\n";
    }
}
