package dev.emberfen.game.session.flow;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.DaemonThreads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reports which files have changed, on a background thread, once they have stopped changing.
 *
 * <p>It polls, since the system's notifications miss network drives and take seconds on macOS. Commons IO's monitor is
 * not used: it misses a change of permissions and a swap for a file of the same size and date, and its
 * {@code java.io.File} loses names that are not in the system's encoding.
 */
public final class FileWatch implements AutoCloseable {
    private static final int POLL_MILLIS = 120;

    private final Supplier<List<Path>> files;
    private final Consumer<Set<Path>> listener;
    private final ScheduledExecutorService poller =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("watch"));
    private Map<Path, String> reported;
    private Map<Path, String> lastPolled;

    public FileWatch(Supplier<List<Path>> files, Consumer<Set<Path>> listener) {
        this.files = files;
        this.listener = listener;
        reported = stamps();
        lastPolled = reported;
        Future<?> unused = poller.scheduleWithFixedDelay(
                () -> DaemonThreads.runLogged(this::poll), POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Watches the files of a pack and of those that it extends, the game's models and themes, and any others. */
    public static FileWatch ofPack(Path pack, List<Path> others, Assets assets, Consumer<Set<Path>> listener) {
        return new FileWatch(new WatchedFiles(pack, others, assets), listener);
    }

    private void poll() {
        Map<Path, String> before = lastPolled;
        Map<Path, String> now = stamps();
        lastPolled = now;
        if (now.equals(before) && !now.equals(reported)) {
            Set<Path> changed = Stream.concat(now.keySet().stream(), reported.keySet().stream())
                    .filter(file -> !Objects.equals(now.get(file), reported.get(file)))
                    .collect(Collectors.toSet());
            reported = now;
            listener.accept(changed);
        }
    }

    private Map<Path, String> stamps() {
        Map<Path, String> stamps = new HashMap<>();
        new Findings().attempt(() -> files.get().forEach(file -> stamps.put(file, stamp(file))));
        return stamps;
    }

    static String stamp(Path file) {
        try {
            BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
            return about.lastModifiedTime() + " " + about.size() + " " + about.fileKey() + " " + Files.isReadable(file);
        } catch (IOException gone) {
            return "";
        }
    }

    @Override
    public void close() {
        poller.shutdown();
    }
}
