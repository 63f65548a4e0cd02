package dev.emberfen.game.workshop.files;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.edit.LevelText;
import dev.emberfen.game.content.edit.ManifestText;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackFiles;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.platform.AtomicFiles;
import dev.emberfen.game.platform.UserHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Adds, renames and removes a pack's levels, keeping {@code pack.yaml} in step. A step that fails undoes those before it. */
public final class LevelFiles {
    private LevelFiles() {}

    /** Adds an empty level at the end of the pack's last chapter. Returns its file. */
    public static Path add(Pack pack, String name) {
        return add(pack, name, file -> NewFiles.emptyLevel(file, 10, 8), false);
    }

    /** The same, with another level's text. The copy does not inherit that one's wins. */
    public static Path duplicate(Pack pack, LevelDocument original, String name) {
        return add(
                pack,
                name,
                file -> original.text().with("was", ""),
                original.level().orElseThrow().isRegion());
    }

    /** Adds a region with one arch, which leads to a level. */
    public static Path addRegion(Pack pack, String name, String leads) {
        ThingType arch = pack.rules().things().values().stream()
                .filter(type -> type.find(Behaviour.Passage.class)
                        .flatMap(Behaviour.Passage::wonModel)
                        .isPresent())
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        "bad-value",
                        new Place("", 0),
                        "this pack has no thing with the behaviour \"passage\", so it can have no region"));
        return add(
                pack,
                name,
                file -> {
                    LevelText empty = NewFiles.emptyLevel(file, 16, 14);
                    LevelLayout land = empty.layout();
                    return empty.with(land.with(
                            land.tiles(),
                            (tile, cell) -> cell.withThings(cell.things().stream()
                                    .map(piece -> piece.thing().equals("exit")
                                            ? LegendEntry.of(arch.name()).withText("leads", leads)
                                            : piece)
                                    .toList())));
                },
                true);
    }

    private static Path add(Pack pack, String name, Function<Path, LevelText> text, boolean isRegion) {
        Path file = freeFile(pack, name, List.of());
        String id = DataFiles.idOf(file);
        SavedText.none(file).replaceWith(text.apply(file).withText("name", name).text());
        try {
            changeManifest(pack, manifest -> isRegion ? manifest.withRegion(id) : manifest.withLevel(id));
        } catch (InvalidInputException e) {
            file.toFile().delete();
            throw e;
        }
        return file;
    }

    /** Changes a level's name and its id, and notes the old id under {@code was} so that no win is lost. Returns its file. */
    public static Path rename(Pack pack, Path level, String name) {
        String from = DataFiles.idOf(level);
        SavedText saved = SavedText.read(level);
        LevelText text = new LevelText(level, saved.text()).withText("name", name);
        if (NewFiles.fileName(name).equalsIgnoreCase(from)) {
            saved.replaceWith(text.text());
            return level;
        }
        Path file = freeFile(pack, name, text.formerIds());
        String to = DataFiles.idOf(file);
        SavedText changed = saved.replaceWith(text.renamed(from, to).text());
        try {
            move(level, file);
            changeManifest(pack, manifest -> manifest.withLevelRenamed(from, to));
        } catch (InvalidInputException e) {
            file.toFile().renameTo(level.toFile());
            changed.replaceWith(saved.text());
            throw e;
        }
        for (String region : pack.regions()) {
            SavedText other = SavedText.readOrNone(pack.levelFile(region.equals(from) ? to : region));
            other.replaceWith(mentions(from).matcher(other.text()).replaceAll("$1" + Matcher.quoteReplacement(to)));
        }
        return file;
    }

    /** Where a region's file names a level: as where something leads, or in a fact. */
    private static Pattern mentions(String id) {
        return Pattern.compile("(\\b(?:leads|then): *[\"']?|\\b(?:won|wisp|brought|open|lacks)\\.)" + Pattern.quote(id)
                + "(?![\\p{L}\\p{N}_-])");
    }

    /** Takes a level off its pack's list, and moves its file to the user's folder. Returns where. */
    public static Path remove(Pack pack, Path level, UserHome home) {
        for (String region : pack.regions()) {
            Path file = pack.levelFile(region);
            if (!file.equals(level)
                    && mentions(DataFiles.idOf(level))
                            .matcher(SavedText.readOrNone(file).text())
                            .find()) {
                throw new InvalidInputException(
                        "bad-value",
                        new Place(file.toString(), 0),
                        "this region leads to the level or waits for it; take that out first");
            }
        }
        Path kept = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number ->
                        home.folder().resolve("removed").resolve(DataFiles.idOf(level) + "-" + number + ".yaml"))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
        SavedText.none(kept).replaceWith(SavedText.read(level).text());
        changeManifest(pack, manifest -> manifest.withoutLevel(DataFiles.idOf(level)));
        if (!level.toFile().delete()) {
            throw new InvalidInputException("bad-file", new Place(level.toString(), 0), "cannot remove the file");
        }
        return kept;
    }

    /** The ids under a level's {@code was}; empty if the file cannot be read. */
    static List<String> formerIds(Path level) {
        try {
            return new LevelText(level, TextFiles.read(level)).formerIds();
        } catch (InvalidInputException e) {
            return List.of();
        }
    }

    /** Adds a number to an id that another level used to have, as the new level would otherwise inherit its wins. */
    private static Path freeFile(Pack pack, String name, List<String> ownFormerIds) {
        String id = NewFiles.fileName(name);
        NewFiles.requireAbsent(pack.levelFile(id));
        List<String> present = PackFiles.levelIds(pack.folder());
        Set<String> taken = new HashSet<>(present);
        present.forEach(each -> taken.addAll(formerIds(pack.levelFile(each))));
        ownFormerIds.stream().filter(former -> !present.contains(former)).forEach(taken::remove);
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> number == 1 ? id : id + "-" + number)
                .filter(each -> !taken.contains(each))
                .map(pack::levelFile)
                .findFirst()
                .orElseThrow();
    }

    private static void move(Path from, Path to) {
        try {
            Files.move(from, to);
        } catch (IOException e) {
            throw new InvalidInputException(
                    "bad-file", new Place(from.toString(), 0), "cannot rename the file: " + AtomicFiles.reason(e));
        }
    }

    private static void changeManifest(Pack pack, UnaryOperator<ManifestText> change) {
        Path file = pack.folder().resolve(Pack.MANIFEST);
        SavedText saved = SavedText.read(file);
        saved.replaceWith(change.apply(new ManifestText(file, saved.text())).text());
    }
}
