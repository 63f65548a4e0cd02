package dev.emberfen.game.cli;

import com.google.gson.JsonArray;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.solver.bot.Trace;
import java.util.Optional;
import picocli.CommandLine;

/** The {@code trace} command: plays a script, and prints every event. */
@CommandLine.Command(name = "trace", description = "Play a level's solution with no window, and tell all that happens.")
final class TraceCommand extends Subcommand {
    @CommandLine.Mixin
    LevelArgument level = new LevelArgument();

    @CommandLine.Mixin
    ScriptOption script = new ScriptOption();

    @CommandLine.Mixin
    VisitOptions visit = new VisitOptions();

    @Override
    void run(PackCache packCache, Report report) {
        Level read = visit.applyTo(level.locate(packCache), Optional.empty());
        JsonArray lines = new JsonArray();
        report.json.add("lines", lines);
        Trace.print(read, script.required(read), line -> {
                    report.print(line);
                    lines.add(line);
                })
                .ifPresent(report.findings::add);
    }
}
