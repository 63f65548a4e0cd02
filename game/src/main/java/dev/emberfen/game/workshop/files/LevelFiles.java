package dev.emberfen.game.workshop.files;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.game.content.edit.LevelText;
import dev.emberfen.game.content.edit.ManifestText;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackFiles;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.platform.AtomicFiles;
import dev.emberfen.game.platform.UserHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Adds, renames and removes a pack's levels, keeping {@code pack.yaml} in step. A step that fails undoes those before it. */
public final class LevelFiles {
    private LevelFiles() {}

    /** Adds an empty level at the end of the pack's last chapter. Returns its file. */
    public static Path add(Pack pack, String name) {
        Path file = freeFile(pack, name, List.of());
        SavedText.none(file)
                .replaceWith(
                        NewFiles.emptyLevel(file, 10, 8).withText("name", name).text());
        try {
            changeManifest(pack, manifest -> manifest.withLevel(DataFiles.idOf(file)));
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
        return file;
    }

    /** Takes a level off its pack's list, and moves its file to the user's folder. Returns where. */
    public static Path remove(Pack pack, Path level, UserHome home) {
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
