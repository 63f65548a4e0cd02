package dev.emberfen.game.session;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.LevelReader;
import dev.emberfen.game.platform.AtomicFiles;
import dev.emberfen.game.platform.Fingerprints;
import dev.emberfen.game.platform.Home;
import dev.emberfen.game.platform.Logs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The saves and replays in the user's folder. It writes on a thread of its own, so that no frame waits for a disk. */
public final class Archive implements Keeper, AutoCloseable {
    private static final int REPLAYS_KEPT = 100;
    private static final String ENDING = ".replay";
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss-SSS", Locale.ROOT);

    private final Home home;
    private final String pack;
    private final SaveFile saveFile;
    private final Consumer<Notice> listener;
    private final ConcurrentLinkedQueue<Notice> notices = new ConcurrentLinkedQueue<>();
    private final AtomicReference<Save> waiting = new AtomicReference<>();
    private final ExecutorService writer = Executors.newSingleThreadExecutor();
    private final Set<String> failing = new HashSet<>();

    /**
     * Opens the archive of one pack or loose level.
     *
     * @param slot the save's name
     * @param pack as in {@link Replay}
     * @param listener hears each notice at once, on any thread
     */
    public Archive(Home home, String slot, String pack, Consumer<Notice> listener) {
        this.home = home;
        this.pack = pack;
        this.listener = listener;
        saveFile = new SaveFile(home.folder().resolve("saves").resolve(slot + ".save"), this::tell);
    }

    /** The name of the save for a pack's folder, or a loose level's file. */
    public static String slotOf(Path path) {
        Path plain = path.toAbsolutePath().normalize();
        Path packs = Home.ofUser().packs().normalize();
        // What is in the user's folder keeps its save when that folder is moved.
        plain = plain.startsWith(packs) ? packs.relativize(plain) : plain;
        return LevelReader.idOf(plain).replaceAll("[^\\w-]", "") + "-" + Fingerprints.of(plain.toString());
    }

    /** The replays in the user's folder, oldest first. */
    public static List<Path> replays(Home home) {
        try (Stream<Path> files = Files.list(home.folder().resolve("replays"))) {
            // What the player has renamed is theirs to keep.
            return files.filter(file -> String.valueOf(file.getFileName())
                            .matches("\\d{4}-\\d\\d-\\d\\d-\\d{6}-\\d{3}-.*\\" + ENDING))
                    .sorted()
                    .toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    @Override
    public Save load(List<Level> levels) {
        Logs.lastCrash(home)
                .ifPresent(log -> notices.add(
                        Notice.of(Notice.Sort.CRASHED, requireNonNull(log.getParent()), "the game crashed last time")));
        return saveFile.load(levels);
    }

    /** If the disk is slow, only the newest is written. */
    @Override
    public void save(Save save) {
        waiting.set(save);
        writer.execute(() -> Optional.ofNullable(waiting.getAndSet(null))
                .ifPresent(newest -> attempt("progress", () -> saveFile.write(newest))));
    }

    @Override
    public void keepReplay(Level level, List<Stretch> attempt) {
        Path file = home.folder()
                .resolve("replays")
                .resolve(STAMP.format(LocalDateTime.now(ZoneId.systemDefault())) + "-" + level.id() + ENDING);
        writer.execute(() -> attempt("replays", () -> {
            AtomicFiles.write(file, Replay.of(level, pack, attempt).toBytes());
            List<Path> all = replays(home);
            all.subList(0, Math.max(0, all.size() - REPLAYS_KEPT))
                    .forEach(old -> old.toFile().delete());
        }));
    }

    /** Writes the replay of a crash beside its log, at once. */
    public Optional<Path> keepCrash(Level level, List<Stretch> attempt) {
        try {
            Path file = home.writable("logs").resolve("crash" + ENDING);
            AtomicFiles.write(file, Replay.of(level, pack, attempt).toBytes());
            return Optional.of(file);
        } catch (RuntimeException e) {
            return Optional.empty();
        }
    }

    /** A failure is told once, until writing has worked again. */
    private void attempt(String what, Runnable write) {
        try {
            write.run();
            failing.remove(what);
        } catch (InvalidInputException e) {
            if (failing.add(what) && failing.size() == 1) {
                Diagnostic why = e.diagnostics().get(0);
                tell(Notice.of(
                        Notice.Sort.NOT_SAVED,
                        Path.of(why.place().file()),
                        why.message() + "; " + what + " will not be saved until that is put right"));
            }
        }
    }

    /** The screen tells of each sort once at a time, and the listener of every one. */
    void tell(Notice notice) {
        show(notice);
        listener.accept(notice);
    }

    /** For the screen alone. */
    public void show(Notice notice) {
        if (notices.stream().noneMatch(other -> other.sort() == notice.sort())) {
            notices.add(notice);
        }
    }

    @Override
    public Optional<Notice> notice() {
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
