package dev.emberfen.game.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.bench.BenchResult;
import dev.emberfen.game.bench.BenchSuite;
import dev.emberfen.game.bench.TrialDriver;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.session.flow.LaunchRequest;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "bench",
        description = "Measure the game's speed, each figure beside its baseline. It takes some minutes.")
final class BenchCommand extends Subcommand {
    @CommandLine.Parameters(
            paramLabel = "CASE",
            description = "solutions, search, blocks, frames, work, launch, large, regions or fire (default: all).")
    List<String> names = new ArrayList<>();

    @CommandLine.Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "For frames (default: the pack's busiest).")
    Optional<String> level = Optional.empty();

    @CommandLine.Option(names = "--pack", paramLabel = "DIR", description = "Measure this pack and not the campaign.")
    Optional<Path> pack = Optional.empty();

    @CommandLine.Option(
            names = "--rounds",
            paramLabel = "N",
            description = "How often to repeat each trial (default: 3).")
    int rounds = 3;

    // These three are how the benchmark starts the game for one trial.
    @CommandLine.Option(names = "--trial", hidden = true)
    Optional<TrialDriver.Trial> trial = Optional.empty();

    @CommandLine.Option(names = "--into", hidden = true)
    Path into = Path.of("readings.txt");

    @CommandLine.Option(names = "--seconds", hidden = true)
    double seconds;

    @Override
    void run(PackCache packCache, Report report) {
        if (rounds < 1 || rounds > 100) {
            throw wrongUsage("--rounds must be from 1 to 100");
        }
        List<BenchSuite.Case> cases = names.isEmpty()
                ? List.of(BenchSuite.Case.values())
                : names.stream().map(this::named).toList();
        Optional<PackCache.LocatedLevel> located = level.map(name -> packCache.locate(name, pack));
        Pack measured = pack.map(packCache::pack).orElseGet(packCache::campaign);
        if (trial.isPresent()) {
            OutputFile readings = new OutputFile(into, OutputFile.Kind.READINGS);
            Pack played = located.map(PackCache.LocatedLevel::pack).orElse(measured);
            PlayCommand.open(
                    new LaunchRequest(played.folder(), played, located.map(PackCache.LocatedLevel::file)),
                    report,
                    app -> app.getStateManager().attach(new TrialDriver(app, trial.get(), seconds, readings.path())));
            return;
        }
        Optional<Level> chosen = located.map(PackCache.LocatedLevel::read);
        if (chosen.isPresent() && chosen.get().solution().isEmpty()) {
            throw new InvalidInputException("bad-value", chosen.get().place(), "this level has no solution to play");
        }
        JsonArray figures = new JsonArray();
        report.json.add("figures", figures);
        report.print(String.format("%-52s %15s %9s %6s  %s", "figure", "measured", "baseline", "ratio", "target"));
        try (BenchSuite suite =
                new BenchSuite(measured, pack.isPresent(), chosen, rounds, Main.class.getName(), measure -> {
                    report.progress("");
                    report.print(line(measure));
                    figures.add(json(measure));
                })) {
            for (BenchSuite.Case each : cases) {
                report.progress("measuring " + Names.key(each.name()));
                suite.run(each);
            }
        }
    }

    private BenchSuite.Case named(String name) {
        List<String> known = Stream.of(BenchSuite.Case.values())
                .map(each -> Names.key(each.name()))
                .toList();
        if (!known.contains(Names.key(name))) {
            throw wrongUsage(Names.unknown("case", name, known));
        }
        return BenchSuite.Case.valueOf(Names.key(name).toUpperCase(Locale.ROOT));
    }

    private static String line(BenchResult measure) {
        boolean compared = measure.baseline().isPresent();
        return String.format(
                        "%-52s %9s %-5s %9s %6s  %s",
                        measure.what(),
                        plain(measure.value()),
                        measure.unit(),
                        compared ? plain(measure.baseline().getAsDouble()) : "",
                        compared ? plain(measure.judged()) : "",
                        measure.target()
                                .map(target -> (target.most() ? "at most " : "at least ")
                                        + plain(target.bound())
                                        + (measure.isMet().orElseThrow() ? "" : ": missed"))
                                .orElse(""))
                .stripTrailing();
    }

    private static String plain(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString()
                : "-";
    }

    private static JsonObject json(BenchResult measure) {
        JsonObject json = new JsonObject();
        json.addProperty("id", measure.id());
        json.addProperty("what", measure.what());
        json.addProperty("value", measure.value());
        json.addProperty("unit", measure.unit());
        measure.baseline().ifPresent(baseline -> json.addProperty("baseline", baseline));
        measure.target().ifPresent(target -> json.addProperty(target.most() ? "most" : "least", target.bound()));
        measure.isMet().ifPresent(met -> json.addProperty("met", met));
        return json;
    }
}
