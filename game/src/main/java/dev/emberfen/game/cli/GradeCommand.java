package dev.emberfen.game.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.solver.design.Grade;
import dev.emberfen.game.solver.design.Way;
import java.util.List;
import picocli.CommandLine;

/** The {@code grade} command: says how deep a level is. */
@CommandLine.Command(
        name = "grade",
        description = "Find a level's fewest deeds, its ways to win, and whether it is obvious.")
final class GradeCommand extends Subcommand {
    @CommandLine.Mixin
    LevelArgument level = new LevelArgument();

    @CommandLine.Mixin
    SearchTime time = new SearchTime();

    @Override
    void run(PackCache packCache, Report report) {
        double allowed = time.seconds(this);
        Level graded = level.read(packCache);
        Grade grade = Grade.of(graded, report.budget(allowed));
        report.progress("");
        report.json.addProperty("id", graded.id());
        report.json.addProperty("deeds", grade.shortest().map(Script::deeds).orElse(null));
        report.json.add("script", Json.names(grade.shortest().map(Script::texts).orElse(List.of())));
        report.json.addProperty("obvious", grade.isObvious());
        report.json.addProperty("exhausted", grade.plain().exhausted());
        JsonArray ways = new JsonArray();
        grade.ways().forEach(way -> ways.add(toJson(way)));
        report.json.add("ways", ways);

        report.print(grade.shortest()
                .map(win ->
                        graded.id() + ": " + win.deeds() + " deeds at the fewest: " + String.join("; ", win.texts()))
                .orElse(graded.id() + ": no win is known"));
        report.print(grade.plain()
                .script()
                .map(win -> "obvious: it is won with no plan: " + String.join("; ", win.texts()))
                .orElse(
                        grade.plain().exhausted()
                                ? "not obvious: every play with no plan fails"
                                : "not obvious: no play with no plan won in the time"));
        for (Way way : grade.ways()) {
            report.print("way \"" + way.script().name() + "\", by "
                    + (way.rules().isEmpty() ? "walking" : String.join(", ", way.rules())) + ": "
                    + String.join("; ", way.script().texts()));
        }
    }

    private static JsonObject toJson(Way way) {
        JsonObject json = new JsonObject();
        json.addProperty("name", way.script().name());
        json.addProperty("deeds", way.script().deeds());
        json.add("rules", Json.names(way.rules()));
        json.add("script", Json.names(way.script().texts()));
        return json;
    }
}
