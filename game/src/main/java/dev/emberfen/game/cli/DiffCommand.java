package dev.emberfen.game.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.TableDiff;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.content.pack.PackDefinitions;
import dev.emberfen.game.content.pack.PackTables;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.solver.verify.ChangeSummaries;
import dev.emberfen.game.solver.verify.LevelsToVerify;
import dev.emberfen.game.solver.verify.Verdict;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;

/** The {@code diff} command: compares two versions of a pack's rules, and finds the levels that the change broke. */
@CommandLine.Command(
        name = "diff",
        description = "Show the offers, things, skills and links that changed, and the levels whose solution broke.")
final class DiffCommand extends Subcommand {
    @CommandLine.Parameters(index = "0", paramLabel = "OLD_DIR", description = "A pack, or any folder with the tables.")
    Path oldFolder = Path.of("");

    @CommandLine.Parameters(index = "1", paramLabel = "NEW_DIR", description = "The same after the change.")
    Path newFolder = Path.of("");

    @Override
    void run(PackCache packCache, Report report) {
        oldFolder = PackCache.folderOf(oldFolder);
        newFolder = PackCache.folderOf(newFolder);
        RuleTable before = PackTables.of(oldFolder, Assets.find()).table(new Findings());
        RuleTable after = PackTables.of(newFolder, Assets.find()).table(report.findings);
        TableDiff diff = TableDiff.of(before, after);
        printBuffs(diff, report);
        printOffers(diff, report);
        for (String buff : diff.unfinished()) {
            report.findings.add(Diagnostic.warning(
                    "work-limit",
                    after.find(buff).orElseGet(() -> before.buff(buff)).place(),
                    "offers of " + buff + " change in too many ways to list them all"));
        }
        String counts = printDefinitions(definitionChanges(before, after, report), report);
        List<String> broken = brokenLevels(before, after, report);
        report.json.add("levels", Json.names(broken));
        report.print("buffs changed: " + diff.buffs().size() + ", offers changed: "
                + diff.offers().size() + counts + ", levels broken: "
                + (broken.isEmpty() ? "0" : String.join(", ", broken)));
    }

    private static void printBuffs(TableDiff diff, Report report) {
        JsonArray buffs = new JsonArray();
        for (TableDiff.BuffChange change : diff.buffs()) {
            report.print("buff " + change.name() + "\n  was: " + ChangeSummaries.definition(change.before())
                    + "\n  now: " + ChangeSummaries.definition(change.after()));
            JsonObject entry = new JsonObject();
            entry.addProperty("buff", change.name());
            entry.addProperty("change", changeName(change.before() == null, change.after() == null));
            buffs.add(entry);
        }
        report.json.add("buffs", buffs);
    }

    private static void printOffers(TableDiff diff, Report report) {
        JsonArray offers = new JsonArray();
        for (TableDiff.OfferChange change : diff.offers()) {
            report.print("offer " + change.add() + " to a thing that holds "
                    + (change.has().isEmpty() ? "nothing" : String.join("+", change.has())) + "\n  was: "
                    + ChangeSummaries.summary(change.before()) + "\n  now: " + ChangeSummaries.summary(change.after()));
            JsonObject entry = new JsonObject();
            entry.add("has", Json.names(change.has()));
            entry.addProperty("add", change.add());
            entry.add("was", outcome(change.before()));
            entry.add("now", outcome(change.after()));
            offers.add(entry);
        }
        report.json.add("offers", offers);
    }

    private static String changeName(boolean added, boolean removed) {
        return added ? "added" : removed ? "removed" : "redefined";
    }

    private static JsonObject outcome(Trial trial) {
        JsonObject json = Json.outcome(trial);
        json.addProperty("offered", !trial.steps().isEmpty());
        return json;
    }

    /** None unless both sides have things, of their own or inherited. */
    private List<PackDefinitions.DefinitionChange> definitionChanges(RuleTable before, RuleTable after, Report report) {
        if (!Stream.of(oldFolder, newFolder)
                .allMatch(folder ->
                        Files.exists(folder.resolve(Pack.THINGS)) || Files.exists(folder.resolve(Pack.MANIFEST)))) {
            return List.of();
        }
        try {
            return PackDefinitions.read(oldFolder, before, Assets.find(), Features.ALL)
                    .changesTo(PackDefinitions.read(newFolder, after, Assets.find(), Features.ALL));
        } catch (InvalidInputException e) {
            Diagnostic fault = e.diagnostics().get(0);
            report.findings.add(
                    Diagnostic.warning(fault.code(), fault.place(), "the things are not compared: " + fault.message()));
            return List.of();
        }
    }

    /** Returns the counts for the last line, of those sections that changed. */
    private static String printDefinitions(List<PackDefinitions.DefinitionChange> changes, Report report) {
        StringBuilder counts = new StringBuilder();
        for (PackDefinitions.Section section : PackDefinitions.Section.all(Features.ALL)) {
            JsonArray entries = new JsonArray();
            changes.stream().filter(change -> change.section().equals(section)).forEach(change -> {
                ChangeSummaries.lines(change).forEach(report::print);
                entries.add(asJson(change));
            });
            report.json.add(section.key(), entries);
            if (!entries.isEmpty()) {
                counts.append(", ").append(section.key()).append(" changed: ").append(entries.size());
            }
        }
        return counts.toString();
    }

    private static JsonObject asJson(PackDefinitions.DefinitionChange change) {
        JsonArray values = new JsonArray();
        for (PackDefinitions.ValueChange edit : change.edits()) {
            JsonObject value = new JsonObject();
            value.addProperty("key", edit.key());
            value.addProperty("was", edit.was());
            value.addProperty("now", edit.now());
            values.add(value);
        }
        JsonObject entry = new JsonObject();
        entry.addProperty("name", change.name());
        entry.addProperty("change", changeName(change.added(), change.removed()));
        entry.add("values", values);
        return entry;
    }

    /** Where only one side is a pack, its things and levels are played under both tables. */
    private List<String> brokenLevels(RuleTable before, RuleTable after, Report report) {
        List<Path> packs = Stream.of(oldFolder, newFolder)
                .filter(folder -> Files.exists(folder.resolve(Pack.MANIFEST)))
                .toList();
        if (packs.isEmpty()) {
            return List.of();
        }
        Pack now = Pack.read(packs.get(packs.size() - 1), Assets.find(), Features.ALL, after);
        Optional<Pack> was = readable(packs.get(0), before);
        List<String> broken = new ArrayList<>();
        for (PackCache.LocatedLevel level : LevelsToVerify.of(now)) {
            Verdict verdict = Verdict.of(level, Verdict::of);
            String id = verdict.id();
            if (!verdict.faults().isEmpty()
                    && was.map(pack -> Verdict.of(new PackCache.LocatedLevel(pack, pack.levelFile(id)), Verdict::of)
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
            return Optional.of(Pack.read(folder, Assets.find(), Features.ALL, table));
        } catch (InvalidInputException e) {
            return Optional.empty();
        }
    }
}
