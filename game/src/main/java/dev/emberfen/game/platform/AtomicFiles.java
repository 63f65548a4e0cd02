package dev.emberfen.game.platform;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes files atomically, so that a crash leaves the old contents or the new, and never a mix. */
public final class AtomicFiles {
    private static final int MOVE_TRIES = 20;
    private static final long MOVE_PAUSE_NANOS = 25_000_000;

    private AtomicFiles() {}

    /** Makes missing folders, and keeps a file's permissions. A file that cannot be written is an {@link InvalidInputException}. */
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

    /** Returns an unused sibling path: the file's name plus {@code ending}, and a number too if that is taken. */
    public static Path freeName(Path file, String ending) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(
                        number -> file.resolveSibling(file.getFileName() + ending + (number == 1 ? "" : "-" + number)))
                .filter(name -> !Files.exists(name, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }

    /** Deletes the temporary files left by processes that were killed while writing this file. */
    public static void deleteStaleTemporaries(Path file) {
        Pattern temporary = Pattern.compile(Pattern.quote("." + file.getFileName() + ".") + "(\\d{1,18})");
        try (Stream<Path> siblings =
                Files.list(requireNonNull(file.toAbsolutePath().getParent()))) {
            for (Path sibling : siblings.toList()) {
                Matcher name = temporary.matcher(String.valueOf(sibling.getFileName()));
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    Files.deleteIfExists(sibling);
                }
            }
        } catch (IOException e) {
            // Leftover temporary files are harmless.
        }
    }

    private static void replace(Path target, byte[] bytes) throws IOException {
        Path folder = requireNonNull(target.getParent());
        makeFolder(folder);
        Path temporary = folder.resolve(
                "." + target.getFileName() + "." + ProcessHandle.current().pid());
        try {
            if (Files.exists(target)) {
                if (!Files.isWritable(target)) {
                    throw new AccessDeniedException(target.toString());
                }
                copyAttributes(target, temporary);
            }
            Files.write(temporary, bytes);
            try (FileChannel channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            move(temporary, target);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** Creates a folder, unless it exists or is a link to one. */
    static void makeFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }

    /** Java has no call that copies the owner, group and access lists without the contents. */
    private static void copyAttributes(Path from, Path temporary) throws IOException {
        Files.copy(from, temporary, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
        if (from.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            // A copy that could not be given to the same owner has had the umask applied.
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(from);
            if (!permissions.equals(Files.getPosixFilePermissions(temporary))) {
                Files.setPosixFilePermissions(temporary, permissions);
            }
        }
    }

    /** Windows refuses to replace a file for as long as a virus scanner or another copy of the game is reading it. */
    private static void move(Path temporary, Path target) throws IOException {
        for (int tried = 1; ; tried++) {
            try {
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException e) {
                if (tried == MOVE_TRIES) {
                    throw e;
                }
                LockSupport.parkNanos(MOVE_PAUSE_NANOS);
            }
        }
    }

    /** Describes a write failure in words for the user. */
    public static String reason(IOException e) {
        if (e instanceof AccessDeniedException) {
            return "no permission";
        }
        if (e instanceof FileSystemException system) {
            return system.getReason() == null ? "its folder cannot be made" : system.getReason();
        }
        return String.valueOf(e.getMessage());
    }
}
