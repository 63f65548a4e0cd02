package dev.emberfen.game.content.check;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.game.content.bench.BenchCase;
import dev.emberfen.game.content.level.Condition;
import dev.emberfen.game.content.level.Facts;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelAblation;
import dev.emberfen.game.content.level.LevelMode;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.pack.Manifest;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.content.pack.PackId;
import dev.emberfen.game.content.pack.PackLayers;
import dev.emberfen.game.content.pack.PackTables;
import dev.emberfen.game.content.pack.ThemeLibrary;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.YamlWarnings;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.content.yaml.PackLayer;
import dev.emberfen.game.content.yaml.YamlFiles;
import dev.emberfen.game.content.yaml.YamlValue;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds every error and warning in a pack, a folder of tables or a level, without playing anything. */
public record PackCheck(Assets assets, FeatureSet features, Findings findings) {
    /** Whether a file can only be checked with the rest of its folder: a table, things.yaml or pack.yaml. */
    public static boolean isPartOfPack(Path file) {
        return Files.exists(file)
                && file.toString().matches("(?i)(.*\\.(csv|xlsx)|(.*[/\\\\])?(things|looks|pack)\\.yaml)");
    }

    /** Checks the tables, and whichever of the tests, things, models and levels the folder has. */
    public void folder(Path given) {
        Path folder = PackCache.folderOf(given);
        IgnoredFiles.warnings(given, folder, features).forEach(findings::add);
        PackTables tables = new PackTables(layersOf(folder));
        findings.attempt(() -> tables.passedOver().forEach(findings::add));
        RuleTable table = tables.whatIsValid(findings);
        UnusedBuffs unused = new UnusedBuffs(table);
        // A row that was dropped for its errors may be the other half of a reaction, or something that a level needs.
        boolean tableIsComplete = !findings.hasErrors();
        tables.check(table).stream()
                .filter(found -> tableIsComplete || !found.code().equals("one-sided"))
                .forEach(findings::add);
        findings.attempt(() -> tables.tests(table, findings).forEach(unused::noteUses));
        boolean isPack = Files.exists(folder.resolve(Pack.MANIFEST));
        List<String> listed = new ArrayList<>();
        if (isPack) {
            findings.attempt(() -> {
                Manifest manifest = Manifest.read(folder);
                listed.addAll(manifest.levelIds());
                listed.addAll(manifest.extras());
                manifest.ending().ifPresent(listed::add);
                listed.addAll(manifest.regions());
                manifest.id()
                        .filter(id -> PackId.isReserved(id.name(), assets))
                        .ifPresent(
                                id -> findings.add(
                                        Diagnostic.warning(
                                                "reserved-id",
                                                id.place(),
                                                "\"" + id.name()
                                                        + "\" is the id of one of the game's own packs, so this pack goes by its name; choose another")));
            });
        }
        if (isPack || Files.exists(folder.resolve(Pack.THINGS))) {
            findings.attempt(() -> checkContents(
                    folder,
                    Pack.rules(PackLayers.of(folder, assets), table, assets, features, findings),
                    listed,
                    tableIsComplete,
                    unused));
        }
        // A file that could not be read may be the one that uses a buff.
        if (findings.all().stream().noneMatch(PackCheck::leavesSomethingUnread)) {
            unused.warnings().stream()
                    .filter(found -> !table.allows(found) && !tables.isInherited(found.place()))
                    .forEach(findings::add);
        }
    }

    /** Tables that inherit nothing can be checked even though {@code pack.yaml} is faulty, which is reported later. */
    private PackLayers layersOf(Path folder) {
        try {
            return PackLayers.of(folder, assets);
        } catch (InvalidInputException e) {
            // The file could not be parsed, so its text is the only sign of whether it inherits.
            if (Names.key(TextFiles.read(folder.resolve(Pack.MANIFEST))).contains("extends")) {
                throw e;
            }
            return new PackLayers(List.of(PackLayer.alone(folder)));
        }
    }

    private static boolean leavesSomethingUnread(Diagnostic found) {
        return found.severity() == Diagnostic.Severity.ERROR
                && !List.of("tie", "loop", "work-limit").contains(found.code());
    }

    private void checkContents(
            Path folder, Rules rules, List<String> listed, boolean tableIsComplete, UnusedBuffs unused) {
        unused.noteUses(rules);
        PackLayers layers = PackLayers.of(folder, assets);
        UnsensedThings.warnings(rules, layers).forEach(findings::add);
        SharedNames.warnings(rules, layers).forEach(findings::add);
        rules.models().readAll(findings);
        BenchCase.read(folder, rules, findings);
        UnusedLooks.check(folder, rules, findings);
        findings.attempt(() -> UnusedSounds.warnings(assets, rules).forEach(findings::add));
        ThemeLibrary themes = new ThemeLibrary(assets, rules);
        themes.names().forEach(name -> findings.attempt(() -> themes.named(name)));
        if (!listed.isEmpty()) {
            Manifest.read(folder)
                    .chapters()
                    .forEach(chapter -> findings.attempt(() -> chapter.theme().ifPresent(themes::get)));
        }
        Map<String, Level> read = new HashMap<>();
        for (Path file : YamlFiles.in(folder.resolve("levels"))) {
            findings.attempt(() -> {
                Level level = LevelReader.read(file, rules);
                read.put(level.id(), level);
                unused.noteUses(level);
                level(level, tableIsComplete);
                level.theme().ifPresent(themes::get);
                level.previousIds().stream()
                        .filter(former -> listed.contains(former.name()))
                        .forEach(former -> findings.add(Diagnostic.warning(
                                "id-in-use",
                                former.place(),
                                "the pack still has a level \"" + former.name()
                                        + "\", which keeps its own win; take it out of \"was\"")));
            });
            if (!listed.isEmpty() && !listed.contains(DataFiles.idOf(file))) {
                findings.add(Diagnostic.warning(
                        "unlisted",
                        new Place(file.toString(), 1),
                        "no chapter in pack.yaml lists \"" + DataFiles.idOf(file) + "\", so no player will meet it"));
            }
        }
        if (!listed.isEmpty()) {
            checkRegions(Manifest.read(folder), read);
        }
    }

    private void checkRegions(Manifest manifest, Map<String, Level> read) {
        List<String> puzzles = Stream.concat(manifest.levelIds().stream(), manifest.extras().stream())
                .toList();
        List<Level> regions = manifest.regions().stream()
                .flatMap(id -> Stream.ofNullable(read.get(id)))
                .toList();
        new RegionCheck(manifest.regions(), puzzles, regions, findings).run();
        boolean allRead =
                !regions.isEmpty() && regions.size() == manifest.regions().size();
        for (Level level : manifest.levelIds().stream()
                .flatMap(id -> Stream.ofNullable(read.get(id)))
                .toList()) {
            Place top = new Place(level.place().file(), 1);
            if (level.isRegion()) {
                findings.add(Diagnostic.error(
                        "bad-value",
                        top,
                        "this is a region, as it has a door or an arch; list it under \"regions\" in pack.yaml"));
            } else if (allRead
                    && regions.stream()
                            .allMatch(region -> region.passageTo(level.id()).isEmpty())) {
                findings.add(Diagnostic.warning(
                        "unlisted", top, "no arch leads to \"" + level.id() + "\", so no player will meet it"));
            }
        }
    }

    /** Checks a level that was read without errors for what is missing: names, signals, ground, a solution, an exit. */
    public void level(Level level) {
        level(level, true);
    }

    private void level(Level level, boolean tableIsComplete) {
        if (tableIsComplete) {
            level.needs()
                    .forEach(need -> LevelAblation.unknown(level.rules(), need).ifPresent(findings::add));
        }
        Set<String> sent = Placement.signals(level.placements());
        level.conditions()
                .flatMap(Condition::signals)
                .distinct()
                .filter(signal -> !sent.contains(signal.name())
                        && !(level.isRegion() && Facts.kindOf(signal.name()).isPresent()))
                .forEach(signal -> findings.add(Diagnostic.error(
                        "unknown-name",
                        signal.place(),
                        "nothing sends it: " + Names.unknown("signal", signal.name(), sent))));
        level.placements().stream()
                .filter(each -> each.wiring().sends().isPresent()
                        && !each.type().canSendSignal()
                        && !each.type().canBeRemoved()
                        // A thing over a gap can still be removed: it falls when its bridge is destroyed.
                        && level.terrain().ground(each.tile()) != Ground.NOTHING)
                .map(each -> "the " + each.type() + " at " + each.tile()
                        + " has no signal of its own and can never be gone, so it never sends \""
                        + each.wiring().sends().orElseThrow() + "\"")
                .forEach(message -> findings.add(Diagnostic.warning(
                        "never-sends", new Place(level.place().file(), 1), message)));
        placements(level);
        if (level.isRegion()) {
            return;
        }
        Optional<LevelMode> mode = level.mode();
        if (mode.isPresent()) {
            mode.get().check(level).forEach(findings::add);
            return;
        }
        Place top = new Place(level.place().file(), 1);
        if (level.solution().isEmpty()) {
            findings.add(Diagnostic.warning(
                    "no-solution", top, "the level has no \"solution\", so nothing shows that it can be won"));
        }
        if (level.win().isEmpty()
                && level.placements().stream()
                        .noneMatch(placement -> placement.type().has(Behaviour.Exit.class))) {
            findings.add(Diagnostic.warning("no-exit", top, "the level has no exit; put an \"E\" in \"things\""));
        }
    }

    /** A level does not keep the lines of its placements, so its text is parsed again. */
    private void placements(Level level) {
        for (YamlValue.Entry entry : YamlFiles.parse(
                        level.source().text(), Path.of(level.place().file()))
                .entries()) {
            if (entry.name().equals("things")) {
                UnsupportedThings.warnings(level, entry.value().lines()).forEach(findings::add);
            } else if (entry.name().equals("legend")) {
                new YamlWarnings(findings).inLegend(entry.value());
            }
        }
    }
}
