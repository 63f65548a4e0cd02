package dev.emberfen.game.session.save;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.platform.AtomicFiles;
import dev.emberfen.game.platform.FileLocks;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.history.HistorySegment;
import dev.emberfen.game.session.history.RecordingFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One save on disk, with a backup of the last good one. At every moment at least one of the two is intact. Other copies
 * of the game may write it too, so each write starts from what is on disk.
 */
final class SaveFile {
    /** An intact save, and which of the two files it is in. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or changed.
    record Stored(Path path, byte[] bytes, SaveHeader header) {}

    /** Where the player is: enough to tell whether this copy of the game has been played since. */
    private record ResumePoint(String level, Optional<Tile> start, int tick) {
        static ResumePoint of(Save save) {
            List<HistorySegment> past = save.history();
            return new ResumePoint(
                    save.level().id(),
                    save.level().visit().start(),
                    past.isEmpty() ? 0 : past.get(past.size() - 1).endTick());
        }
    }

    private final Path file;
    private final String origin;
    private final Consumer<Notice> notices;

    /** What this copy last read or wrote. */
    private @Nullable Stored lastSeen;

    private @Nullable ResumePoint resumePoint;
    private boolean wroteLast;
    private boolean readOnly;

    /** Wins from an older save that could not yet be written into this one. */
    private Achievements adopted = Achievements.NONE;

    SaveFile(Path file, Consumer<Notice> notices) {
        this(file, "", notices);
    }

    SaveFile(Path file, String origin, Consumer<Notice> notices) {
        this.file = file;
        this.origin = origin;
        this.notices = notices;
    }

    static Path backupOf(Path file) {
        return file.resolveSibling(file.getFileName() + ".bak");
    }

    /** A save or else its backup, if either is intact. It changes nothing on disk. */
    static Optional<Stored> peek(Path file) {
        for (Path each : List.of(file, backupOf(file))) {
            try {
                SaveHeader header = SaveHeader.read(each);
                return Optional.of(new Stored(each, Files.readAllBytes(each), header));
            } catch (InvalidInputException | IOException damagedOrMissing) {
                // The backup is next.
            }
        }
        return Optional.empty();
    }

    /** The levels are those that can be played now; with no save, the first is next. */
    Save load(List<Level> levels) {
        AtomicFiles.deleteStaleTemporaries(file);
        AtomicFiles.deleteStaleTemporaries(backupOf(file));
        Save save = FileLocks.withLock(
                file,
                () -> current()
                        .map(stored -> resume(stored, levels))
                        .orElseGet(() -> new Save(adopted, levels.get(0), List.of())));
        resumePoint = ResumePoint.of(save);
        return save;
    }

    /** The newest intact save. Damaged ones are set aside on the way, and the player is told. */
    private Optional<Stored> current() {
        boolean damaged = false;
        for (Path each : List.of(file, backupOf(file))) {
            if (Files.exists(each)) {
                try {
                    Stored stored = read(each);
                    if (damaged) {
                        report(Notice.Kind.SAVE_RESTORED, file, "the save is damaged, so the last good one is used");
                    }
                    return Optional.of(stored);
                } catch (InvalidInputException | IOException e) {
                    if (e instanceof InvalidInputException invalid
                            && invalid.diagnostics().get(0).code().equals(RecordingFormat.NEWER)) {
                        readOnly = true;
                        report(
                                Notice.Kind.SAVE_NEWER,
                                each,
                                invalid.diagnostics().get(0).message()
                                        + "; it is left as it is, and this game will not be saved");
                        return Optional.empty();
                    }
                    damaged = true;
                    setAside(each);
                }
            }
        }
        if (damaged) {
            report(Notice.Kind.SAVE_LOST, file, "the save is damaged and there is no good one to go back to");
        }
        return Optional.empty();
    }

    private Stored read(Path from) throws IOException {
        Stored last = lastSeen;
        if (last == null
                || !last.path().equals(from)
                || Files.size(from) != last.bytes().length
                || !Arrays.equals(last.bytes(), Files.readAllBytes(from))) {
            // The header comes first, as reading it refuses a file that is too large.
            SaveHeader header = SaveHeader.read(from);
            last = new Stored(from, Files.readAllBytes(from), header);
            lastSeen = last;
            wroteLast = false;
        }
        return last;
    }

    private Save resume(Stored stored, List<Level> levels) {
        SaveHeader header = stored.header();
        Achievements earned = header.earned().merge(adopted).followRenames(levels);
        Optional<Level> found = Level.find(header.level(), levels);
        if (found.isEmpty()) {
            Level next = levels.stream()
                    .filter(each -> !earned.won().contains(each.id()))
                    .findFirst()
                    .orElse(levels.get(0));
            return new Save(earned, next, List.of());
        }
        Level level = found.get().visiting(header.visit());
        String again = ", so " + level.id() + " starts again";
        if (header.fingerprint().isEmpty()
                || header.fingerprint().equals(level.source().fingerprint())) {
            try {
                return new Save(earned, level, RecordingFormat.readSegments(stored.path(), SaveHeader.KIND, level));
            } catch (InvalidInputException e) {
                report(
                        Notice.Kind.ATTEMPT_LOST,
                        stored.path(),
                        e.diagnostics().get(0).message() + again);
            }
        } else {
            report(Notice.Kind.LEVEL_EDITED, stored.path(), "the level has been edited since it was saved" + again);
        }
        return new Save(earned, level, List.of());
    }

    private void report(Notice.Kind kind, Path about, String message) {
        notices.accept(Notice.of(kind, about, message));
    }

    /** Moves a damaged save aside, as somebody may repair it. If it cannot be moved, nothing more is written. */
    private void setAside(Path damaged) {
        try {
            Files.move(damaged, AtomicFiles.freeName(damaged, ".damaged"));
        } catch (IOException e) {
            readOnly = true;
        }
    }

    /**
     * Returns what all copies of the game have earned. A file that cannot be written is an {@link InvalidInputException}, and
     * leaves what was there.
     */
    Achievements write(Save save) {
        if (readOnly) {
            return save.achievements();
        }
        return FileLocks.withLock(file, () -> {
            Optional<Stored> stored = current();
            Achievements theirs = stored.map(each -> each.header().earned()).orElse(Achievements.NONE);
            Achievements all = theirs.merge(adopted).merge(save.achievements());
            // A copy that has only been left open must not put its old attempt over a newer one.
            boolean idle = stored.filter(each -> each.path().equals(file)).isPresent()
                    && !wroteLast
                    && all.equals(theirs)
                    && ResumePoint.of(save).equals(resumePoint);
            if (!readOnly && !idle) {
                SaveHeader header = new SaveHeader(
                        all,
                        save.level().id(),
                        save.history().isEmpty() ? "" : save.level().source().fingerprint(),
                        origin,
                        save.level().visit());
                replace(
                        stored,
                        header,
                        RecordingFormat.write(SaveHeader.KIND, header.toJson(), save.level(), save.history()));
                resumePoint = ResumePoint.of(save);
            }
            return all;
        });
    }

    /** Merges in another save of the same pack. Its attempt is taken too, if this has none. Returns whether that is on disk. */
    boolean adopt(Stored other) {
        adopted = adopted.merge(other.header().earned());
        return !readOnly
                && FileLocks.withLock(file, () -> {
                    Optional<Stored> stored = current();
                    Stored base = stored.orElse(other);
                    SaveHeader old = base.header();
                    SaveHeader header = new SaveHeader(
                            old.earned().merge(adopted), old.level(), old.fingerprint(), origin, old.visit());
                    try {
                        if (!readOnly && (stored.isEmpty() || !header.earned().equals(old.earned()))) {
                            replace(
                                    stored,
                                    header,
                                    RecordingFormat.withHeader(base.bytes(), SaveHeader.KIND, header.toJson()));
                        }
                        return !readOnly;
                    } catch (InvalidInputException e) {
                        return false;
                    }
                });
    }

    private void replace(Optional<Stored> stored, SaveHeader header, byte[] bytes) {
        Optional<byte[]> old = stored.filter(each -> each.path().equals(file)).map(Stored::bytes);
        if (old.isEmpty() || !Arrays.equals(old.get(), bytes)) {
            old.ifPresent(previous -> AtomicFiles.write(backupOf(file), previous));
            AtomicFiles.write(file, bytes);
        }
        lastSeen = new Stored(file, bytes, header);
        wroteLast = true;
    }
}
