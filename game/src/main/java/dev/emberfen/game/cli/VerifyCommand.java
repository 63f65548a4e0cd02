package dev.emberfen.game.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.journey.Journey;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.verify.BypassSearch;
import dev.emberfen.game.solver.verify.LevelsToVerify;
import dev.emberfen.game.solver.verify.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;

/** The {@code verify} command: checks levels by playing their scripts and, with {@code --deep}, by searching for shortcuts. */
@CommandLine.Command(
        name = "verify",
        description = "Play each level's solution, alternatives, wisp and traps, with no window.")
final class VerifyCommand extends Subcommand {
    @CommandLine.Parameters(
            paramLabel = "DIR|LEVEL",
            description = "Packs, level files or ids (default: the campaign).")
    List<String> targets = new ArrayList<>();

    @CommandLine.Option(names = "--pack", paramLabel = "DIR", description = "Use this pack's rules and levels.")
    Optional<Path> pack = Optional.empty();

    @CommandLine.Option(names = "--deep", description = "Also search each level for other wins, and play it at random.")
    boolean deep;

    @CommandLine.Option(
            names = "--seconds",
            paramLabel = "N",
            description = "With --deep, how long to search each level (default: 60).")
    double seconds = 60;

    @CommandLine.Mixin
    JunitOption junit = new JunitOption();

    @CommandLine.Option(
            names = "--journey",
            description = "Only walk through a pack's regions, and skip the checks of each level.")
    boolean journeyOnly;

    /** Those that were named whole. */
    private final List<Pack> packs = new ArrayList<>();

    /** @param level empty if it cannot be read */
    private record LevelResult(Optional<Level> level, Verdict verdict, Optional<BypassSearch> bypassSearch) {}

    @Override
    void run(PackCache packCache, Report report) {
        junit.begin(OutputFile.Kind.LEVEL_RESULTS);
        junit.finish("levels", casesOf(packCache, report), report);
    }

    List<JunitOption.TestCase> casesOf(PackCache packCache, Report report) {
        JsonArray levels = new JsonArray();
        report.json.add("levels", levels);
        List<JunitOption.TestCase> cases = new ArrayList<>();
        double searchSeconds = deep ? ticks("--seconds", seconds) * Ticks.SECONDS : 0;
        List<PackCache.LocatedLevel> selected = selectedLevels(packCache, report.findings);
        // The levels run side by side, so a search has only the cores that are left over.
        int threads = Math.max(1, Runtime.getRuntime().availableProcessors() / Math.max(1, selected.size()));
        for (LevelResult result : ParallelJobs.each(selected, level -> verify(level, threads, searchSeconds, report))) {
            Verdict verdict = result.verdict();
            JsonObject entry = new JsonObject();
            result.bypassSearch().ifPresent(bypassSearch -> describe(verdict.id(), bypassSearch, entry, report));
            List<Diagnostic> faults =
                    result.bypassSearch().map(BypassSearch::faults).orElse(verdict.faults());
            faults.forEach(report.findings::add);
            report.print(
                    faults.isEmpty()
                            ? verdict.id() + ": won in " + verdict.seconds() + " s (steps " + verdict.steps()
                                    + ", traps " + verdict.traps() + ")"
                            : verdict.id() + ": FAILED");
            entry.addProperty("id", verdict.id());
            entry.addProperty("won", verdict.won());
            entry.addProperty("passed", faults.isEmpty());
            entry.addProperty("seconds", verdict.seconds());
            entry.addProperty("steps", verdict.steps());
            entry.addProperty("traps", verdict.traps());
            entry.addProperty("deeds", result.level().map(Level::fewestDeeds).orElse(0));
            entry.addProperty(
                    "alternatives",
                    result.level().map(level -> level.alternatives().size()).orElse(0));
            entry.addProperty("wisp", result.level().filter(Level::hasWisp).isPresent());
            levels.add(entry);
            cases.add(new JunitOption.TestCase(verdict.id(), faults));
        }
        for (Pack each : packs) {
            if (!each.regions().isEmpty()) {
                cases.add(walk(each, report));
            }
        }
        return cases;
    }

    private static JunitOption.TestCase walk(Pack pack, Report report) {
        Findings findings = new Findings();
        Campaign campaign = Campaign.of(pack, findings);
        Journey journey = findings.hasErrors() ? new Journey(false, 0, 0, 0, 0, findings.all()) : Journey.of(campaign);
        journey.faults().forEach(report.findings::add);
        double longest = Math.round(journey.longestWalk() * 10) / 10.0;
        report.print(
                journey.faults().isEmpty()
                        ? "journey: won (regions " + journey.regions() + ", secrets " + journey.secrets()
                                + ", least levels " + journey.levels() + ", longest walk to an arch " + longest + " s)"
                        : "journey: FAILED");
        JsonObject entry = new JsonObject();
        entry.addProperty("won", journey.won());
        entry.addProperty("regions", journey.regions());
        entry.addProperty("secrets", journey.secrets());
        entry.addProperty("passed", journey.faults().isEmpty());
        entry.addProperty("leastLevels", journey.levels());
        entry.addProperty("longestWalk", longest);
        report.json.add("journey", entry);
        return new JunitOption.TestCase("journey", journey.faults());
    }

    /** The time is shared between the searches. */
    private LevelResult verify(PackCache.LocatedLevel located, int threads, double searchSeconds, Report report) {
        Level level;
        try {
            level = located.read();
        } catch (InvalidInputException e) {
            return new LevelResult(Optional.empty(), Verdict.unreadable(located, e), Optional.empty());
        }
        Verdict verdict = Verdict.thorough(level);
        if (!deep || !verdict.faults().isEmpty()) {
            return new LevelResult(Optional.of(level), verdict, Optional.empty());
        }
        double each = searchSeconds / BypassSearch.searchCount(level);
        return new LevelResult(
                Optional.of(level),
                verdict,
                Optional.of(BypassSearch.on(
                        level,
                        level.solution().orElseThrow(),
                        searched -> new TimedSearch(report).search(searched, threads, each))));
    }

    private static void describe(String level, BypassSearch bypassSearch, JsonObject entry, Report report) {
        entry.addProperty("randomWins", bypassSearch.randomWins());
        entry.addProperty("randomPlays", BypassSearch.RANDOM_PLAYS);
        entry.add("spare", Json.names(bypassSearch.spare()));
        report.print(level + ": random play won " + bypassSearch.randomWins() + " of " + BypassSearch.RANDOM_PLAYS);
    }

    private List<PackCache.LocatedLevel> selectedLevels(PackCache packCache, Findings findings) {
        if (targets.isEmpty()) {
            return levelsOf(pack.map(packCache::pack).orElseGet(packCache::campaign));
        }
        List<PackCache.LocatedLevel> selected = new ArrayList<>();
        for (String target : targets) {
            findings.attempt(() -> selected.addAll(
                    PackCache.isPack(Path.of(target))
                            ? levelsOf(packCache.pack(Path.of(target)))
                            : List.of(packCache.locate(target, pack))));
        }
        if (selected.isEmpty()) {
            findings.failOnErrors();
        }
        return selected;
    }

    private List<PackCache.LocatedLevel> levelsOf(Pack pack) {
        // Refuses a pack that lists no levels.
        pack.playableIds();
        packs.add(pack);
        if (journeyOnly && pack.regions().isEmpty()) {
            throw wrongUsage("--journey needs a pack with \"regions\"");
        }
        return journeyOnly ? List.of() : LevelsToVerify.of(pack);
    }
}
