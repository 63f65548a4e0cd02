package dev.emberfen.game.cli;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonArray;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.Explanation;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.game.content.pack.PackCache;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine;

/** The {@code explain} command: shows which recipes fire when buffs are offered to a thing, and why. */
@CommandLine.Command(
        name = "explain",
        description = "Show each step of an offer: what fired, and why each other recipe did not.")
final class ExplainCommand extends Subcommand {
    @CommandLine.Mixin
    TablesArgument tables = new TablesArgument();

    @CommandLine.Option(
            names = "--has",
            paramLabel = "BUFFS",
            description = "What the thing holds at the start, as wet+poisoned.")
    List<String> has = new ArrayList<>();

    @CommandLine.Option(
            names = "--add",
            paramLabel = "BUFFS",
            required = true,
            description = "What is offered, one after another.")
    List<String> add = new ArrayList<>();

    @Override
    void run(PackCache packCache, Report report) {
        RuleTable table = tables.read(report);
        List<Buff> offers = buffs("--add", add, Buff.Type.TRAIT, table);
        if (offers.isEmpty()) {
            throw wrongUsage("--add must name at least one buff");
        }
        Trial trial = Trial.of(table, buffs("--has", has, Buff.Type.INSTANT, table), offers);
        Explanation.lines(table, trial).forEach(report::print);
        report.print("holds: " + Explanation.joined(trial.holds()));
        report.print("happened: " + Explanation.joined(trial.happened()));
        Json.outcome(trial).asMap().forEach(report.json::add);
        JsonArray steps = new JsonArray();
        for (Trial.Step step : trial.steps()) {
            steps.add(Json.step(table, step));
            if (step.result() == Trial.Result.RAN_AWAY) {
                report.findings.add(Diagnostic.error(
                        "loop",
                        requireNonNull(step.recipe()).place(),
                        "the offer runs away at \"" + step.recipe() + "\""));
            }
        }
        report.json.add("steps", steps);
    }

    private static List<Buff> buffs(String option, List<String> lists, Buff.Type forbidden, RuleTable table) {
        Place place = new Place(option, 0);
        List<Buff> buffs = lists.stream()
                .flatMap(list -> Pattern.compile("[+\uff0b]").splitAsStream(list))
                .filter(name -> !Names.key(name).isEmpty())
                .map(name -> table.find(name)
                        .orElseThrow(() -> new InvalidInputException(
                                "unknown-name", place, Names.unknown("buff", name.strip(), table.names()))))
                .toList();
        for (Buff buff : buffs) {
            if (buff.type() == forbidden) {
                String other = forbidden == Buff.Type.TRAIT ? "--has" : "--add";
                throw new InvalidInputException(
                        "bad-value",
                        place,
                        "\"" + buff + "\" is " + forbidden.withArticle() + ", so it belongs after " + other);
            }
        }
        return buffs;
    }
}
