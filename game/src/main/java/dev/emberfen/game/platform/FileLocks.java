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

/** Lets two copies of the game take turns at reading a file, changing it and writing it back. */
public final class FileLocks {
    private static final int TRIES = 1000;
    private static final long PAUSE_NANOS = 10_000_000;

    /** The system's lock belongs to a whole process, so its threads queue here first. */
    private static final Map<Path, Object> MONITORS = new ConcurrentHashMap<>();

    private FileLocks() {}

    /** Where there can be no lock, or a stopped process holds it for ten seconds, the work goes on without it. */
    public static <T> T holding(Path file, Supplier<T> work) {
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
            // If the folder cannot be written either, the work itself says so.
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
