package dev.emberfen.game.cli;

import static dev.emberfen.game.cli.HtmlEscape.text;
import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.Explanation;
import dev.emberfen.elements.rules.analysis.Trial;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Builds the {@code matrix} command's HTML page of every buff offered to every buff. Cells are resolved here, not in
 * the browser.
 */
final class MatrixPage {
    /** Beyond these, the page leaves out the views with a trait, and then the recipes that did not fire. */
    private static final int MAX_CELLS = 40_000;

    private static final int MAX_LINES = 150_000;
    private static final int MAX_FINDINGS = 100;

    private final String title;
    private final RuleTable table;
    private final List<Diagnostic> findings;
    private final List<Buff> offers;
    private final List<Buff> holdings;
    private final List<List<Buff>> views = new ArrayList<>();
    private final boolean withMisses;
    private final StringBuilder page = new StringBuilder();

    MatrixPage(String title, RuleTable table, List<Diagnostic> findings) {
        this.title = title;
        this.table = table;
        this.findings = findings;
        offers = table.buffs().stream()
                .filter(buff -> buff.type() != Buff.Type.TRAIT)
                .toList();
        holdings = table.buffs().stream()
                .filter(buff -> buff.type() != Buff.Type.INSTANT)
                .toList();
        views.add(List.of());
        int rows = holdings.size() + 1;
        holdings.stream()
                .filter(buff -> buff.type() == Buff.Type.TRAIT)
                .limit(Math.max(0, MAX_CELLS / (rows * Math.max(1, offers.size())) - 1))
                .forEach(trait -> views.add(List.of(trait)));
        withMisses = (long) views.size() * rows * table.recipes().size() <= MAX_LINES;
    }

    String html() {
        page.append("<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n")
                .append("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n")
                .append("<title>Reactions of ")
                .append(text(title))
                .append("</title>\n<style>\n")
                .append(resource("matrix.css"))
                .append("</style>\n</head>\n<body>\n<header>\n<h1>Reactions of ")
                .append(text(title))
                .append("</h1>\n<p>")
                .append(table.buffs().size())
                .append(" buffs and ")
                .append(table.recipes().stream().map(Recipe::name).distinct().count())
                .append(
                        " recipes. Each cell is what a thing that holds the row's buff is left with, when it is offered the column's.</p>\n");
        controls();
        page.append("</header>\n<main>\n<div class=\"sheet\">\n");
        IntStream.range(0, views.size()).forEach(this::grid);
        page.append(
                "</div>\n<aside>\n<section id=\"why\" aria-live=\"polite\"><h2>Why</h2><p>Choose a cell to see each step.</p></section>\n");
        findings();
        return page.append("</aside>\n</main>\n<script>\n")
                .append(resource("matrix.js"))
                .append("</script>\n</body>\n</html>\n")
                .toString();
    }

    private void controls() {
        page.append(
                "<nav>\n<input type=\"search\" id=\"filter\" placeholder=\"Filter offers\" aria-label=\"Filter offers\">\n");
        for (int view = 0; view < views.size() && views.size() > 1; view++) {
            page.append("<label><input type=\"radio\" name=\"view\" value=\"")
                    .append(view)
                    .append(view == 0 ? "\" checked>" : "\">")
                    .append(
                            view == 0
                                    ? "no other trait"
                                    : "also " + text(views.get(view).get(0).name()))
                    .append("</label>\n");
        }
        page.append(
                "<span class=\"key\"><b class=\"chip state\">state</b><b class=\"chip instant\">instant</b><s>used up</s><i>recipe</i></span>\n</nav>\n");
    }

    private void grid(int view) {
        page.append(view == 0 ? "<table>" : "<table hidden>").append("\n<thead><tr><td>holds ↓ &nbsp; offered →</td>");
        offers.forEach(
                offer -> page.append("<th scope=\"col\">").append(chip(offer)).append("</th>"));
        page.append("</tr></thead>\n<tbody>\n");
        List<Buff> also = views.get(view);
        List<Trial> plain = offers.stream()
                .map(offer -> Trial.of(table, also, List.of(offer)))
                .toList();
        row("nothing", also, plain, true);
        for (Buff held : holdings) {
            if (!also.contains(held)) {
                row(chip(held), Stream.concat(also.stream(), Stream.of(held)).toList(), plain, false);
            }
        }
        page.append("</tbody>\n</table>\n");
    }

    private void row(String heading, List<Buff> has, List<Trial> plain, boolean first) {
        page.append("<tr><th scope=\"row\">").append(heading).append("</th>");
        for (int column = 0; column < offers.size(); column++) {
            Trial trial = Trial.of(table, has, List.of(offers.get(column)));
            boolean quiet = first
                    ? trial.fired().isEmpty()
                    : trial.fired().equals(plain.get(column).fired());
            cell(trial, trial.ranAway() ? "runaway" : quiet ? "quiet" : "reacts");
        }
        page.append("</tr>\n");
    }

    private void cell(Trial trial, String style) {
        page.append("<td tabindex=\"0\" class=\"")
                .append(style)
                .append("\" data-why=\"")
                .append(text(String.join(
                        "\n",
                        Explanation.lines(
                                table, trial, withMisses ? Explanation.Misses.ALL : Explanation.Misses.NONE))))
                .append("\">");
        if (trial.ranAway()) {
            page.append("<b>runs away</b>");
        } else if (trial.outcome().isEmpty()) {
            page.append("<span>nothing</span>");
        } else {
            trial.outcome().forEach(buff -> page.append(chip(buff)));
        }
        trial.has().stream()
                .filter(buff -> buff.type() == Buff.Type.STATE && !trial.holds().contains(buff))
                .forEach(buff -> page.append("<s>").append(text(buff.name())).append("</s>"));
        if (!trial.fired().isEmpty()) {
            page.append("<i>")
                    .append(text(
                            trial.fired().stream().map(Recipe::name).distinct().collect(Collectors.joining(", "))))
                    .append("</i>");
        }
        page.append("</td>");
    }

    private void findings() {
        page.append("<section><h2>Findings</h2>\n")
                .append(findings.isEmpty() ? "<p>None: no tie, loop, shadowed or one-sided recipe.</p>\n" : "");
        for (Diagnostic finding : findings.subList(0, Math.min(MAX_FINDINGS, findings.size()))) {

            page.append("<p class=\"finding ")
                    .append(Names.key(finding.severity().name()))
                    .append("\"><b>")
                    .append(text(finding.code() + " · " + table.shortened(finding.place())))
                    .append("</b>")
                    .append(text(finding.message()))
                    .append("</p>\n");
        }
        page.append(findings.size() > MAX_FINDINGS ? "<p>There are more: run emberfen check.</p>\n" : "")
                .append("</section>\n");
    }

    /** Each buff has a hue of its own, spread by the golden angle. */
    private static String chip(Buff buff) {
        return "<b class=\"chip " + Names.key(buff.type().name()) + "\" style=\"--hue:"
                + (205 + buff.index() * 137) % 360 + "\">" + text(buff.name()) + "</b>";
    }

    private static String resource(String name) {
        try (InputStream in = requireNonNull(MatrixPage.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
