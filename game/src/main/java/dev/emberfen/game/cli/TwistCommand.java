package dev.emberfen.game.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.solver.design.Twists;
import dev.emberfen.game.solver.verify.Verdict;
import picocli.CommandLine;

/** The {@code twist} command: lists the small changes that would give a level a new answer. */
@CommandLine.Command(name = "twist", description = "List the small changes after which a level needs a new solution.")
final class TwistCommand extends Subcommand {
    @CommandLine.Mixin
    LevelArgument level = new LevelArgument();

    @CommandLine.Mixin
    SearchTime time = new SearchTime();

    @Override
    void run(PackCache packCache, Report report) {
        double allowed = time.seconds(this);
        Level twisted = level.read(packCache);
        Verdict verdict = Verdict.of(twisted);
        if (!verdict.won()) {
            throw new InvalidInputException(verdict.faults().subList(0, 1));
        }
        Twists twists = Twists.of(twisted, report.budget(allowed));
        report.progress("");
        JsonArray found = new JsonArray();
        for (Twists.Twist twist : twists.found()) {
            JsonObject json = new JsonObject();
            json.addProperty("change", twist.change().description());
            json.addProperty("deeds", twist.solution().deeds());
            json.add("script", Json.names(twist.solution().texts()));
            found.add(json);
            report.print(twist.change().description() + " (" + twist.solution().deeds() + " deeds): "
                    + String.join("; ", twist.solution().texts()));
        }
        report.print(twisted.id() + ": " + twists.found().size() + " twists from " + twists.tried() + " of "
                + twists.changes() + " changes; " + twists.unsolved() + " more break the solution, with no win found");
        report.json.addProperty("id", twisted.id());
        report.json.add("twists", found);
        report.json.addProperty("changes", twists.changes());
        report.json.addProperty("tried", twists.tried());
        report.json.addProperty("unsolved", twists.unsolved());
    }
}
