package dev.emberfen.game.cli;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;

/** The {@code run} command: simulates a level with no window, and prints its final state. */
@CommandLine.Command(
        name = "run",
        description = "Run a level with no window and the hero standing still, and print how it ends.")
final class RunCommand extends Subcommand {
    @CommandLine.Mixin
    LevelArgument level = new LevelArgument();

    @CommandLine.Option(names = "--seconds", paramLabel = "N", description = "How long to run (default: 0).")
    double seconds;

    @CommandLine.Option(names = "--play", description = "Play the level's solution first.")
    boolean play;

    @CommandLine.Option(
            names = "--budget",
            paramLabel = "N",
            description = "Units of chemistry in one slice (default: ${DEFAULT-VALUE}). It never changes the result.")
    int budget = Simulation.DEFAULT_BUDGET;

    @Override
    void run(PackCache packCache, Report report) {
        int ticks = ticks("--seconds", seconds);
        if (budget < 1) {
            throw wrongUsage("--budget must be at least 1");
        }
        Level read = level.read(packCache);
        Simulation sim = new Simulation(read, budget);
        if (play) {
            Script solution = read.solution()
                    .orElseThrow(() -> new InvalidInputException(
                            "no-solution", read.place(), "the level has no solution to play"));
            Bot.play(sim, solution).ifPresent(report.findings::add);
        }
        for (int tick = 0; tick < ticks; tick++) {
            sim.step(Command.STAND);
        }
        sim.faults().forEach(report.findings::add);
        describe(sim, report);
    }

    private static void describe(Simulation sim, Report report) {
        String hash = HexFormat.of().toHexDigits(sim.hash());
        String outcome = Names.key(sim.outcome().name());
        double elapsed = rounded((double) sim.tick() / Ticks.PER_SECOND);
        int hearts = sim.hero().health().hearts();
        Gson gson = new Gson();
        JsonArray things = new JsonArray();
        for (Thing thing : sim.things()) {
            List<String> buffs = sim.states(thing).stream().map(Buff::name).toList();
            Vec3 at = thing.position();
            JsonObject entry = new JsonObject();
            entry.addProperty("thing", thing.type().name());
            entry.add("at", gson.toJsonTree(List.of(rounded(at.x()), rounded(at.z()))));
            entry.addProperty("height", rounded(at.y() / Terrain.STEP));
            entry.add("buffs", Json.names(buffs));
            things.add(entry);
            report.print(String.format(
                            Locale.ROOT,
                            "%-14s %6.2f,%-6.2f %s",
                            thing.type().name(),
                            rounded(at.x()),
                            rounded(at.z()),
                            String.join("+", buffs))
                    .stripTrailing());
        }
        report.print(sim.level().id() + " after " + elapsed + " s: " + outcome + ", hearts " + hearts + ", awake "
                + sim.awakeCount() + ", hash " + hash);
        report.json.addProperty("hash", hash);
        report.json.addProperty("seconds", elapsed);
        report.json.addProperty("outcome", outcome);
        report.json.addProperty("awake", sim.awakeCount());
        report.json.addProperty("hearts", hearts);
        report.json.add("things", things);
    }

    private static double rounded(double value) {
        return Math.round(value * 1000) / 1000.0;
    }
}
