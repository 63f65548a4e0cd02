package dev.emberfen.game.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.verify.BypassSearch;
import dev.emberfen.game.solver.verify.LevelsToProve;
import dev.emberfen.game.solver.verify.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;

@CommandLine.Command(
        name = "verify",
        description = "Play each level's solution, alternatives and traps, with no window.")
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

    private record Examined(Verdict verdict, Optional<BypassSearch> attack) {}

    @Override
    void run(PackCache packCache, Report report) {
        junit.begin(OutputFile.Kind.LEVEL_RESULTS);
        JsonArray levels = new JsonArray();
        report.json.add("levels", levels);
        List<JunitOption.Case> cases = new ArrayList<>();
        double searching = deep ? ticks("--seconds", seconds) * Ticks.SECONDS : 0;
        for (Examined examined :
                ParallelJobs.each(wanted(packCache, report.findings), level -> examine(level, searching, report))) {
            Verdict verdict = examined.verdict();
            JsonObject entry = new JsonObject();
            examined.attack().ifPresent(attack -> describe(verdict.id(), attack, entry, report));
            List<Diagnostic> faults =
                    examined.attack().map(BypassSearch::faults).orElse(verdict.faults());
            faults.forEach(report.findings::add);
            report.say(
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
            levels.add(entry);
            cases.add(new JunitOption.Case(verdict.id(), faults));
        }
        junit.conclude("levels", cases, report);
    }

    /** The time is shared between the searches: one for each need, and one for a shortcut. */
    private Examined examine(PackCache.Located located, double searching, Report report) {
        Verdict verdict = Verdict.of(located, Verdict::thorough);
        if (!deep || !verdict.faults().isEmpty()) {
            return new Examined(verdict, Optional.empty());
        }
        Level level = located.read();
        double each = searching / (level.needs().size() + 1.0);
        return new Examined(
                verdict,
                Optional.of(BypassSearch.on(
                        level,
                        level.solution().orElseThrow(),
                        searched -> new TimedSearch(report).search(searched, each))));
    }

    private static void describe(String level, BypassSearch attack, JsonObject entry, Report report) {
        entry.addProperty("randomWins", attack.randomWins());
        entry.addProperty("randomPlays", BypassSearch.RANDOM_PLAYS);
        entry.add("spare", Json.names(attack.spare()));
        report.say(level + ": random play won " + attack.randomWins() + " of " + BypassSearch.RANDOM_PLAYS
                + (attack.spare().isEmpty() ? "" : "; never involved: " + String.join(", ", attack.spare())));
    }

    private List<PackCache.Located> wanted(PackCache packCache, Findings findings) {
        if (targets.isEmpty()) {
            return levelsOf(pack.map(packCache::pack).orElseGet(packCache::campaign));
        }
        List<PackCache.Located> wanted = new ArrayList<>();
        for (String target : targets) {
            findings.attempt(() -> wanted.addAll(
                    PackCache.isPack(Path.of(target))
                            ? levelsOf(packCache.pack(Path.of(target)))
                            : List.of(packCache.locate(target, pack))));
        }
        if (wanted.isEmpty()) {
            findings.failOnErrors();
        }
        return wanted;
    }

    private static List<PackCache.Located> levelsOf(Pack pack) {
        // Refuses a pack that lists no levels.
        pack.playableIds();
        return LevelsToProve.of(pack);
    }
}
