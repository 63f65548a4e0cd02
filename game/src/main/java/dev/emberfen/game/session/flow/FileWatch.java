package dev.emberfen.game.session.flow;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.pack.PackFiles;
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
 * Tells which files have changed, on a thread of its own. It looks rather than listens, since a system's notices miss
 * network drives and take seconds on macOS. A file is told of once it has stood still for a moment.
 */
public final class FileWatch implements AutoCloseable {
    private static final int EVERY_MILLIS = 120;

    private final Supplier<List<Path>> files;
    private final Consumer<Set<Path>> listener;
    private final ScheduledExecutorService clock =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("watch"));
    private Map<Path, String> told;
    private Map<Path, String> seen;

    public FileWatch(Supplier<List<Path>> files, Consumer<Set<Path>> listener) {
        this.files = files;
        this.listener = listener;
        told = stamps();
        seen = told;
        Future<?> unused = clock.scheduleWithFixedDelay(
                () -> DaemonThreads.logging(this::look), EVERY_MILLIS, EVERY_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Of a pack's own files, the game's models and themes, and any others. */
    public static FileWatch ofPack(Path pack, List<Path> others, Assets assets, Consumer<Set<Path>> listener) {
        return new FileWatch(
                () -> Stream.of(PackFiles.of(pack), PackFiles.of(assets.folder()), others)
                        .flatMap(List::stream)
                        .toList(),
                listener);
    }

    private void look() {
        Map<Path, String> before = seen;
        Map<Path, String> now = stamps();
        seen = now;
        if (now.equals(before) && !now.equals(told)) {
            Set<Path> changed = Stream.concat(now.keySet().stream(), told.keySet().stream())
                    .filter(file -> !Objects.equals(now.get(file), told.get(file)))
                    .collect(Collectors.toSet());
            told = now;
            listener.accept(changed);
        }
    }

    private Map<Path, String> stamps() {
        Map<Path, String> stamps = new HashMap<>();
        new Findings().attempt(() -> files.get().forEach(file -> stamps.put(file, stamp(file))));
        return stamps;
    }

    private static String stamp(Path file) {
        try {
            BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
            return about.lastModifiedTime() + " " + about.size() + " " + about.fileKey() + " " + Files.isReadable(file);
        } catch (IOException gone) {
            return "";
        }
    }

    @Override
    public void close() {
        clock.shutdown();
    }
}
