package dev.emberfen.game.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.Pack;
import dev.emberfen.game.content.Shelf;
import dev.emberfen.game.proof.Verdict;
import java.nio.file.Files;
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

    @CommandLine.Mixin
    JunitOption junit = new JunitOption();

    @Override
    void run(Shelf shelf, Report report) {
        JsonArray levels = new JsonArray();
        report.json.add("levels", levels);
        List<JunitOption.Case> cases = new ArrayList<>();
        for (Shelf.Located level : wanted(shelf, report.findings)) {
            Verdict verdict = Verdict.of(level);
            verdict.faults().forEach(report.findings::add);
            report.say(
                    verdict.faults().isEmpty()
                            ? verdict.id() + ": won in " + verdict.seconds() + " s (steps " + verdict.steps()
                                    + ", traps " + verdict.traps() + ")"
                            : verdict.id() + ": FAILED");
            JsonObject entry = new JsonObject();
            entry.addProperty("id", verdict.id());
            entry.addProperty("won", verdict.won());
            entry.addProperty("passed", verdict.faults().isEmpty());
            entry.addProperty("seconds", verdict.seconds());
            entry.addProperty("steps", verdict.steps());
            entry.addProperty("traps", verdict.traps());
            levels.add(entry);
            cases.add(new JunitOption.Case(verdict.id(), verdict.faults()));
        }
        junit.conclude("levels", cases, report);
    }

    private List<Shelf.Located> wanted(Shelf shelf, Findings findings) {
        if (targets.isEmpty()) {
            return levelsOf(pack.map(shelf::pack).orElseGet(shelf::campaign));
        }
        List<Shelf.Located> wanted = new ArrayList<>();
        for (String target : targets) {
            findings.attempt(() -> wanted.addAll(
                    Files.isDirectory(Path.of(target))
                            ? levelsOf(shelf.pack(Path.of(target)))
                            : List.of(shelf.locate(target, pack))));
        }
        if (wanted.isEmpty()) {
            findings.failOnErrors();
        }
        return wanted;
    }

    private static List<Shelf.Located> levelsOf(Pack pack) {
        return pack.playableIds().stream()
                .map(id -> new Shelf.Located(pack, pack.levelFile(id)))
                .toList();
    }
}
