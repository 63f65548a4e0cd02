package dev.emberfen.game.platform;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a file so that it is always either the old one or the new one, whole. */
public final class AtomicFiles {
    private AtomicFiles() {}

    /** Makes missing folders. A file that cannot be written is an {@link InvalidInputException}. */
    public static void write(Path file, byte[] bytes) {
        Place place = new Place(file.toString(), 0);
        Path target = file.toAbsolutePath();
        if (Files.isDirectory(target)) {
            throw new InvalidInputException("bad-file", place, "this is a folder, where a file is needed");
        }
        try {
            if (Files.exists(target) && !Files.isRegularFile(target)) {
                // A pipe or a device must be written to, not replaced.
                Files.write(target, bytes);
            } else {
                replace(Files.exists(target) ? target.toRealPath() : target, bytes);
            }
        } catch (IOException e) {
            throw new InvalidInputException("bad-file", place, "cannot write the file: " + reason(e));
        }
    }

    /** Removes the drafts of a file that were left by processes killed while writing it. */
    public static void sweep(Path file) {
        Pattern draft = Pattern.compile(Pattern.quote("." + file.getFileName() + ".") + "(\\d{1,18})");
        try (Stream<Path> siblings =
                Files.list(requireNonNull(file.toAbsolutePath().getParent()))) {
            for (Path sibling : siblings.toList()) {
                Matcher name = draft.matcher(String.valueOf(sibling.getFileName()));
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    Files.deleteIfExists(sibling);
                }
            }
        } catch (IOException e) {
            // They do no harm where they are.
        }
    }

    private static void replace(Path target, byte[] bytes) throws IOException {
        Path folder = requireNonNull(target.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path draft = folder.resolve(
                "." + target.getFileName() + "." + ProcessHandle.current().pid());
        try {
            Files.write(draft, bytes);
            try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static String reason(IOException e) {
        if (e instanceof AccessDeniedException) {
            return "no permission";
        }
        if (e instanceof FileSystemException system) {
            return system.getReason() == null ? "its folder cannot be made" : system.getReason();
        }
        return String.valueOf(e.getMessage());
    }
}
