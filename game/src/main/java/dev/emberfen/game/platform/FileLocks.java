package dev.emberfen.game.platform;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Locks a file across processes, so that two copies of the game cannot read and rewrite it at once. */
public final class FileLocks {
    private static final int TRIES = 1000;
    private static final long PAUSE_NANOS = 10_000_000;

    /** An OS file lock belongs to the whole process, so threads synchronize on these first. */
    private static final Map<Path, Object> MONITORS = new ConcurrentHashMap<>();

    private FileLocks() {}

    /**
     * Runs the work under the lock. If locking fails, or another process holds it for ten seconds, the work runs
     * without it.
     */
    public static <T> T withLock(Path file, Supplier<T> work) {
        Path lock = file.toAbsolutePath().normalize().resolveSibling("." + file.getFileName() + ".lock");
        synchronized (MONITORS.computeIfAbsent(lock, key -> new Object())) {
            FileChannel channel = acquire(lock);
            try {
                return work.get();
            } finally {
                release(channel);
            }
        }
    }

    private static @Nullable FileChannel acquire(Path lock) {
        FileChannel channel = null;
        try {
            AtomicFiles.makeFolder(requireNonNull(lock.getParent()));
            channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            for (int tried = 0; tried < TRIES && channel.tryLock() == null; tried++) {
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        } catch (IOException e) {
            // If the folder is not writable, the work will report that itself.
        }
        return channel;
    }

    private static void release(@Nullable FileChannel channel) {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            // The system releases it when the process ends.
        }
    }
}
