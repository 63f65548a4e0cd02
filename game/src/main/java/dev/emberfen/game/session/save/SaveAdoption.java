package dev.emberfen.game.session.save;

import dev.emberfen.elements.core.text.Names;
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
            adoptionOf(older, save).run();
        }
    }

    /** A switch expression, so that a new kind of predecessor does not compile until it is handled here. */
    private Runnable adoptionOf(SaveSlot.Predecessor older, SaveFile save) {
        return switch (older.kind()) {
            case AT_PATH ->
                () -> claim(
                        save,
                        SaveSlot.file(home, ((SaveSlot.Predecessor.AtPath) older).slot()),
                        header -> idsIn(header).anyMatch(this::isKnown));
            case BEFORE_ID ->
                () -> copy(
                        save,
                        SaveSlot.file(home, ((SaveSlot.Predecessor.BeforeId) older).slot()),
                        header -> header.origin().equals(slot.origin()) && fits(header));
            case RENAMED ->
                () -> copy(save, SaveSlot.file(home, ((SaveSlot.Predecessor.Renamed) older).slot()), header -> true);
            case ANY_PATH_NAMED ->
                () -> namedLike(((SaveSlot.Predecessor.AnyPathNamed) older).name())
                        .forEach(file -> copy(save, file, this::fits));
        };
    }

    /**
     * Adopts a save that is certainly this pack's, and renames it so that the next pack at that path does not get it.
     */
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
