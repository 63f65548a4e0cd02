package dev.emberfen.game.cli;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelAblation;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.solver.bot.Goal;
import dev.emberfen.game.solver.search.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine;

/** The {@code solve} command: searches for a script that wins a level. */
@CommandLine.Command(name = "solve", description = "Search for a win, knowing nothing of the level's solution.")
final class SolveCommand extends Subcommand {

    @CommandLine.Mixin
    LevelArgument level = new LevelArgument();

    @CommandLine.Mixin
    SearchTime time = new SearchTime();

    @CommandLine.Option(
            names = "--without",
            paramLabel = "NAME",
            description = "Turn a recipe, buff, skill, thing, element or ground off. It may be given more than once.")
    List<String> without = new ArrayList<>();

    @CommandLine.Option(names = "--wisp", description = "Only a win with the level's wisp counts.")
    boolean wisp;

    @Override
    void run(PackCache packCache, Report report) {
        double allowed = time.seconds(this);
        Level searched = level.read(packCache);
        if (wisp && !searched.hasWisp()) {
            throw wrongUsage("--wisp: " + searched + " has no wisp");
        }
        for (String name : without) {
            Optional<String> unknown = LevelAblation.unknown(searched.rules(), name);
            if (unknown.isPresent()) {
                throw wrongUsage("--without: " + unknown.get());
            }
            searched = new LevelAblation(searched, name).apply();
        }
        TimedSearch timed = new TimedSearch(report);
        Search.Result result = timed.search(
                new Search.Problem(searched, List.of(), Integer.MAX_VALUE, wisp ? Goal.WISP : Goal.WIN),
                Runtime.getRuntime().availableProcessors(),
                allowed);
        printResult(result, timed.seconds(), report);
    }

    private static void printResult(Search.Result result, double elapsed, Report report) {
        List<String> steps = result.script().stream()
                .flatMap(script -> script.lines().stream())
                .map(Script.ScriptLine::text)
                .toList();
        String effort = String.format(Locale.ROOT, "%d states in %.1f s", result.states(), elapsed);
        if (result.script().isPresent()) {
            report.print("# found after " + effort + "\nsolution:");
            steps.forEach(step -> report.print("  - " + step));
        } else {
            report.print(
                    (result.exhausted() ? "no win: every move was tried, " : "no win found before the time ran out, ")
                            + effort);
        }
        report.json.addProperty("found", result.script().isPresent());
        report.json.add("script", Json.names(steps));
        report.json.addProperty("exhausted", result.exhausted());
        report.json.addProperty("states", result.states());
        report.json.addProperty("seconds", Math.round(elapsed * 100) / 100.0);
    }
}
