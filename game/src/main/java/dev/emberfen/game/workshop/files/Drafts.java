package dev.emberfen.game.workshop.files;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.game.content.pack.PackId;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.AtomicFiles;
import dev.emberfen.game.platform.Fingerprints;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.save.SaveSlot;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * Finds the drafts of unsaved levels, which are written to the user's folder after every edit to survive a crash. Each
 * open level writes a file of its
 * own, so two workshops never write over each other's.
 */
public record Drafts(UserHome home, Assets assets) {
    /** A draft, and the file that it is in. */
    record StoredDraft(Path file, Draft draft) {}

    private Path folder() {
        return home.folder().resolve("drafts");
    }

    /** Filters levels to those that have unsaved work. */
    public List<Path> levelsWithDrafts(List<Path> levels) {
        levels.forEach(this::migrate);
        List<StoredDraft> all = all();
        return levels.stream()
                .filter(level -> !belongingTo(level, all).isEmpty())
                .toList();
    }

    /** A level's drafts, the newest first. */
    List<StoredDraft> of(Path level) {
        migrate(level);
        return belongingTo(level, all());
    }

    Optional<PackId> packOf(Path level) {
        return PackId.ofLevelFile(level, assets);
    }

    Path newFile() {
        return folder().resolve(UUID.randomUUID() + ".yaml");
    }

    /** A format 1 draft is found only by the level's path, so it is upgraded before the level can move. */
    private void migrate(Path level) {
        Path old = folder().resolve(SaveSlot.byPath(level) + ".yaml");
        if (Files.exists(old)) {
            String stored = TextFiles.read(old);
            if (Draft.parse(stored).isEmpty()) {
                AtomicFiles.write(
                        old,
                        Draft.ofFormat1(stored, packOf(level), normalized(level))
                                .toBytes());
            }
        }
    }

    private List<StoredDraft> all() {
        return DataFiles.in(folder(), Pattern.compile(".*\\.yaml")).stream()
                .sorted(Comparator.comparingLong(file -> -file.toFile().lastModified()))
                .flatMap(file -> read(file).map(draft -> new StoredDraft(file, draft)).stream())
                .toList();
    }

    static Optional<Draft> read(Path file) {
        try {
            return Draft.parse(TextFiles.read(file));
        } catch (InvalidInputException goneOrDamaged) {
            return Optional.empty();
        }
    }

    private List<StoredDraft> belongingTo(Path level, List<StoredDraft> all) {
        Optional<PackId> pack = all.isEmpty() ? Optional.empty() : packOf(level);
        return all.stream()
                .filter(stored -> belongs(stored.draft(), normalized(level), pack))
                .toList();
    }

    private boolean belongs(Draft draft, Path level, Optional<PackId> pack) {
        boolean samePack = isSame(draft.pack(), pack);
        if (draft.path().equals(level.toString())) {
            // A pack with no id may since have been given one, or another name.
            return samePack
                    || pack.isEmpty()
                    || draft.pack().isEmpty()
                    || (!draft.pack().get().declared() && isMadeFrom(draft, level));
        }
        return samePack
                && hasMoved(draft)
                && (isMadeFrom(draft, level) || (pack.isPresent() && isNamedFor(draft, level)));
    }

    private static boolean isSame(Optional<PackId> one, Optional<PackId> other) {
        return one.map(PackId::key).equals(other.map(PackId::key));
    }

    /**
     * Whether the draft's level has left its old path. If not, the open level is a copy, and the draft stays with the
     * original.
     */
    private boolean hasMoved(Draft draft) {
        try {
            Path old = Path.of(draft.path());
            return !Files.exists(old) || !isSame(draft.pack(), packOf(old));
        } catch (InvalidPathException ofAnotherSystem) {
            return true;
        }
    }

    private static boolean isMadeFrom(Draft draft, Path level) {
        try {
            return draft.base().equals(Fingerprints.of(SavedText.read(level).text()));
        } catch (InvalidInputException e) {
            return false;
        }
    }

    private static boolean isNamedFor(Draft draft, Path level) {
        return draft.levelId().equals(DataFiles.idOf(level))
                || LevelFiles.formerIds(level).contains(draft.levelId());
    }

    static Path normalized(Path level) {
        return level.toAbsolutePath().normalize();
    }
}
