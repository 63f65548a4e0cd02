package dev.emberfen.game.cli;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonArray;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.TrialAction;
import dev.emberfen.elements.rules.analysis.Explanation;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.elements.rules.io.TrialActions;
import dev.emberfen.game.content.pack.PackCache;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
            description = "What is offered, one after another; \"wait 5\" lets five seconds pass.")
    List<String> add = new ArrayList<>();

    @CommandLine.Option(names = "--all", description = "Give every recipe a line, however many did not fire.")
    boolean all;

    @Override
    void run(PackCache packCache, Report report) {
        RuleTable table = tables.open().table(report.findings);
        List<TrialAction> offers = entries(add)
                .map(entry -> TrialActions.waitIn(entry, table, new Place("--add", 0))
                        .map(TrialAction.class::cast)
                        .orElseGet(() -> buff("--add", entry, Buff.Type.TRAIT, table)))
                .toList();
        if (offers.isEmpty()) {
            throw wrongUsage("--add must name at least one buff");
        }
        List<Buff> held = entries(has)
                .map(name -> buff("--has", name, Buff.Type.INSTANT, table))
                .toList();
        Trial trial = Trial.of(table, held, offers);
        String fired = trial.fired().stream().map(Recipe::name).distinct().collect(Collectors.joining(", "));
        report.print("fired: " + (fired.isEmpty() ? "nothing" : fired));
        Explanation.lines(table, trial, all ? Explanation.Misses.ALL : Explanation.Misses.FOLDED)
                .forEach(report::print);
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
            } else if (step.result() == Trial.Result.GIVEN_UP) {
                report.findings.add(Diagnostic.error(
                        "loop",
                        step.buff().place(),
                        "the wait is given up, as \"" + step.buff() + "\" keeps coming back"));
            }
        }
        report.json.add("steps", steps);
    }

    private static Stream<String> entries(List<String> lists) {
        return lists.stream()
                .flatMap(Pattern.compile("[+\uff0b]")::splitAsStream)
                .filter(name -> !Names.key(name).isEmpty());
    }

    private static Buff buff(String option, String name, Buff.Type forbidden, RuleTable table) {
        Place place = new Place(option, 0);
        Buff buff = table.find(name)
                .orElseThrow(() -> new InvalidInputException(
                        "unknown-name", place, Names.unknown("buff", name.strip(), table.names())));
        if (buff.type() == forbidden) {
            String other = forbidden == Buff.Type.TRAIT ? "--has" : "--add";
            throw new InvalidInputException(
                    "bad-value",
                    place,
                    "\"" + buff + "\" is " + forbidden.withArticle() + ", so it belongs after " + other);
        }
        return buff;
    }
}
