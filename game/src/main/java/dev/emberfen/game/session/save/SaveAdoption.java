package dev.emberfen.game.session.save;

import dev.emberfen.elements.core.Names;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.platform.AtomicFiles;
import dev.emberfen.game.platform.UserHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a pack's older saves and merges them into its present one. */
record SaveAdoption(UserHome home, SaveSlot slot, List<Level> levels) {
    private static final Pattern NAMED_BY_PATH = Pattern.compile("([\\w-]*?)(?i:zip)?-[0-9a-f]{16}\\.save");

    void into(SaveFile save) {
        for (SaveSlot.Predecessor older : slot.predecessors()) {
            if (older instanceof SaveSlot.Predecessor.AtPath at) {
                claim(
                        save,
                        SaveSlot.file(home, at.slot()),
                        header -> idsIn(header).anyMatch(this::isKnown));
            } else if (older instanceof SaveSlot.Predecessor.BeforeId before) {
                copy(
                        save,
                        SaveSlot.file(home, before.slot()),
                        header -> header.origin().equals(slot.origin()) && fits(header));
            } else if (older instanceof SaveSlot.Predecessor.Renamed renamed) {
                copy(save, SaveSlot.file(home, renamed.slot()), header -> true);
            } else if (older instanceof SaveSlot.Predecessor.AnyPathNamed any) {
                namedLike(any.name()).forEach(file -> copy(save, file, this::fits));
            }
        }
    }

    /** For a save that is surely this pack's. It is then renamed, so that the next pack at that path does not get it too. */
    private static void claim(SaveFile save, Path file, Predicate<SaveHeader> belongs) {
        if (copy(save, file, belongs)) {
            Stream.of(SaveFile.backupOf(file), file)
                    .forEach(old -> old.toFile()
                            .renameTo(AtomicFiles.freeName(old, ".adopted").toFile()));
        }
    }

    private static boolean copy(SaveFile save, Path file, Predicate<SaveHeader> belongs) {
        return SaveFile.peek(file)
                .filter(stored -> belongs.test(stored.header()))
                .map(save::adopt)
                .orElse(false);
    }

    private List<Path> namedLike(String name) {
        try (Stream<Path> files = Files.list(home.folder().resolve("saves"))) {
            return files.filter(file -> {
                        Matcher stem = NAMED_BY_PATH.matcher(String.valueOf(file.getFileName()));
                        return stem.matches() && letters(stem.group(1)).equals(letters(name));
                    })
                    .sorted()
                    .toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    private static String letters(String name) {
        return Names.key(name).replaceAll("[^a-z0-9]", "");
    }

    private boolean fits(SaveHeader header) {
        return idsIn(header).allMatch(this::isKnown);
    }

    private static Stream<String> idsIn(SaveHeader header) {
        return Stream.concat(header.earned().won().stream(), Stream.of(header.level()));
    }

    private boolean isKnown(String id) {
        return Level.find(id, levels).isPresent();
    }
}
