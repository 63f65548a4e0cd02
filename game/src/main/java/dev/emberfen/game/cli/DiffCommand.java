package dev.emberfen.game.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.TableDiff;
import dev.emberfen.elements.rules.io.TableReader;
import dev.emberfen.game.content.Pack;
import dev.emberfen.game.content.Shelf;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.proof.Outcomes;
import dev.emberfen.game.proof.Verdict;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "diff",
        description = "Show the offers whose outcome changed, and the levels whose solution broke.")
final class DiffCommand extends Subcommand {
    @CommandLine.Parameters(index = "0", paramLabel = "OLD_DIR", description = "A pack, or any folder with the tables.")
    Path oldFolder = Path.of("");

    @CommandLine.Parameters(index = "1", paramLabel = "NEW_DIR", description = "The same after the change.")
    Path newFolder = Path.of("");

    @Override
    void run(Shelf shelf, Report report) {
        oldFolder = Shelf.folderOf(oldFolder);
        newFolder = Shelf.folderOf(newFolder);
        RuleTable before = TableReader.read(oldFolder);
        RuleTable after = TableReader.read(newFolder, report.findings);
        TableDiff diff = TableDiff.of(before, after);
        tellBuffs(diff, report);
        tellOffers(diff, report);
        for (String buff : diff.unfinished()) {
            report.findings.add(Diagnostic.warning(
                    "work-limit",
                    after.buff(buff).place(),
                    "offers of " + buff + " change in too many ways to list them all"));
        }
        List<String> broken = brokenLevels(before, after, report);
        report.json.add("levels", Json.names(broken));
        report.say("buffs changed: " + diff.buffs().size() + ", offers changed: "
                + diff.offers().size() + ", levels broken: " + (broken.isEmpty() ? "0" : String.join(", ", broken)));
    }

    private static void tellBuffs(TableDiff diff, Report report) {
        JsonArray buffs = new JsonArray();
        for (TableDiff.BuffChange change : diff.buffs()) {
            report.say("buff " + change.name() + "\n  was: " + Outcomes.definition(change.before()) + "\n  now: "
                    + Outcomes.definition(change.after()));
            JsonObject entry = new JsonObject();
            entry.addProperty("buff", change.name());
            entry.addProperty(
                    "change", change.before() == null ? "added" : change.after() == null ? "removed" : "redefined");
            buffs.add(entry);
        }
        report.json.add("buffs", buffs);
    }

    private static void tellOffers(TableDiff diff, Report report) {
        JsonArray offers = new JsonArray();
        for (TableDiff.OfferChange change : diff.offers()) {
            report.say("offer " + change.add() + " to a thing that holds "
                    + (change.has().isEmpty() ? "nothing" : String.join("+", change.has())) + "\n  was: "
                    + Outcomes.summary(change.before()) + "\n  now: " + Outcomes.summary(change.after()));
            JsonObject entry = new JsonObject();
            entry.add("has", Json.names(change.has()));
            entry.addProperty("add", change.add());
            entry.add("was", Json.outcome(change.before()));
            entry.add("now", Json.outcome(change.after()));
            offers.add(entry);
        }
        report.json.add("offers", offers);
    }

    /** Where only one side is a pack, its things and levels are played under both tables. */
    private List<String> brokenLevels(RuleTable before, RuleTable after, Report report) {
        List<Path> packs = Stream.of(oldFolder, newFolder)
                .filter(folder -> Files.exists(folder.resolve(Pack.MANIFEST)))
                .toList();
        if (packs.isEmpty()) {
            return List.of();
        }
        Pack now = Pack.read(packs.get(packs.size() - 1), Assets.find(), after);
        Optional<Pack> was = readable(packs.get(0), before);
        List<String> broken = new ArrayList<>();
        for (String id : now.levelIds()) {
            Verdict verdict = Verdict.of(new Shelf.Located(now, now.levelFile(id)), Verdict::of);
            if (!verdict.faults().isEmpty()
                    && was.map(pack -> Verdict.of(new Shelf.Located(pack, pack.levelFile(id)), Verdict::of)
                                    .faults()
                                    .isEmpty())
                            .orElse(false)) {
                broken.add(id);
                verdict.faults().forEach(report.findings::add);
            }
        }
        return broken;
    }

    /** Levels that could not even be read before the change were not broken by it. */
    private static Optional<Pack> readable(Path folder, RuleTable table) {
        try {
            return Optional.of(Pack.read(folder, Assets.find(), table));
        } catch (InvalidInputException e) {
            return Optional.empty();
        }
    }
}
