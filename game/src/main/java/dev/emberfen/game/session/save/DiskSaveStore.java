package dev.emberfen.game.session.save;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.platform.AtomicFiles;
import dev.emberfen.game.platform.Logs;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.history.HistorySegment;
import dev.emberfen.game.session.replay.Replay;
import dev.emberfen.game.session.replay.ReplayFolder;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** The saves and replays in the user's folder. It writes on a thread of its own, so that no frame waits for a disk. */
public final class DiskSaveStore implements SaveStore, AutoCloseable {
    private final UserHome home;
    private final SaveSlot slot;
    private final String pack;
    private final SaveFile saveFile;
    private final Consumer<Notice> listener;
    private final ConcurrentLinkedQueue<Notice> notices = new ConcurrentLinkedQueue<>();
    private final AtomicReference<Save> pending = new AtomicReference<>();
    private final AtomicReference<Achievements> merged = new AtomicReference<>();
    private final ExecutorService writer = Executors.newSingleThreadExecutor();
    private final Set<String> failing = new HashSet<>();

    /**
     * Opens the save of one pack or loose level.
     *
     * @param pack as in {@link Replay}
     * @param listener hears each notice at once, on any thread
     */
    public DiskSaveStore(UserHome home, SaveSlot slot, String pack, Consumer<Notice> listener) {
        this.slot = slot;
        this.home = home;
        this.pack = pack;
        this.listener = listener;
        saveFile = new SaveFile(SaveSlot.file(home, slot.name()), slot.origin(), this::report);
    }

    @Override
    public Save load(List<Level> levels) {
        Logs.takeLastCrash(home)
                .ifPresent(log -> notices.add(
                        Notice.of(Notice.Kind.CRASHED, requireNonNull(log.getParent()), "the game crashed last time")));
        return read(levels);
    }

    /** The save, once any older ones of the same pack are merged into it. */
    public Save read(List<Level> levels) {
        new SaveAdoption(home, slot, levels).into(saveFile);
        return saveFile.load(levels);
    }

    /** If the disk is slow, only the newest is written. */
    @Override
    public void save(Save save) {
        pending.set(save);
        writer.execute(() -> Optional.ofNullable(pending.getAndSet(null))
                .ifPresent(newest -> tryWrite("progress", () -> merged.set(saveFile.write(newest)))));
    }

    @Override
    public Optional<Achievements> pollMerged() {
        return Optional.ofNullable(merged.getAndSet(null));
    }

    @Override
    public void saveReplay(Level level, List<HistorySegment> attempt) {
        LocalDateTime now = LocalDateTime.now(ZoneId.systemDefault());
        writer.execute(() ->
                tryWrite("replays", () -> new ReplayFolder(home).add(Replay.of(level, pack, attempt), now)));
    }

    /** Writes the replay of a crash beside its log, at once. */
    public Optional<Path> saveCrashReplay(Level level, List<HistorySegment> attempt) {
        try {
            Path file = home.writableFolder("logs").resolve("crash.replay");
            AtomicFiles.write(file, Replay.of(level, pack, attempt).toBytes());
            return Optional.of(file);
        } catch (RuntimeException e) {
            return Optional.empty();
        }
    }

    /** A failure is reported once, and not again until a write has succeeded. */
    private void tryWrite(String what, Runnable write) {
        try {
            write.run();
            failing.remove(what);
        } catch (InvalidInputException e) {
            if (failing.add(what) && failing.size() == 1) {
                Diagnostic why = e.diagnostics().get(0);
                report(Notice.of(
                        Notice.Kind.NOT_SAVED,
                        Path.of(why.place().file()),
                        why.message() + "; " + what + " will not be saved until that is put right"));
            }
        }
    }

    /** The listener gets every notice, while the screen queues only one of each kind. */
    void report(Notice notice) {
        show(notice);
        listener.accept(notice);
    }

    /** Queues a notice for the screen, without telling the listener. */
    public void show(Notice notice) {
        if (notices.stream().noneMatch(other -> other.kind() == notice.kind())) {
            notices.add(notice);
        }
    }

    @Override
    public Optional<Notice> pollNotice() {
        return Optional.ofNullable(notices.poll());
    }

    /** Waits until all is written. */
    @Override
    public void close() {
        writer.shutdown();
        try {
            writer.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
