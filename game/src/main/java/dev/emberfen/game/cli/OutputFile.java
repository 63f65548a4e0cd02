package dev.emberfen.game.cli;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.platform.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * A command's output file. An existing file is overwritten only if it is empty or is that command's own earlier output.
 */
record OutputFile(Path path, Kind kind) {
    /** Enough for any page's title. */
    private static final int OPENING_BYTES = 4096;

    /** A type of output, and the pattern by which the start of such a file is recognized. */
    enum Kind {
        LEVEL_RESULTS("verify", "<\\?xml [^>]*>\\s*<testsuite name=\"levels\" tests="),
        REACTION_RESULTS("test", "<\\?xml [^>]*>\\s*<testsuite name=\"reactions\" tests="),
        CHECK_RESULTS("check", "<\\?xml [^>]*>\\s*<testsuite name=\"check\" tests="),
        MATRIX(
                "matrix",
                "<!doctype html>\\s*<html lang=\"en\">\\s*<head>\\s*(<meta [^>]*>\\s*){2}<title>Reactions of "),
        BALANCE(
                "balance",
                "<!doctype html>\\s*<html lang=\"en\">\\s*(<meta [^>]*>\\s*){2}<title>[^<]*: balance</title>"),
        PICTURE("shot", ""),
        PACK("zip", "(?s)PK\\x03\\x04.{26}pack\\.yaml"),
        /** The benchmark names a new file each time. */
        READINGS("bench", "(?!)");

        private final String command;
        private final String opening;

        Kind(String command, String opening) {
            this.command = command;
            this.opening = opening;
        }
    }

    /** Create it before the command does its work, so that a file that cannot be overwritten is reported at once. */
    OutputFile {
        checkOverwritable(path, kind);
    }

    void write(byte[] bytes) {
        // Checked again, as the work may have taken minutes.
        checkOverwritable(path, kind);
        AtomicFiles.write(path, bytes);
    }

    private static void checkOverwritable(Path path, Kind kind) {
        if (Files.isRegularFile(path) && !isEmptyOrOwn(path, kind)) {
            throw new InvalidInputException(
                    "exists",
                    new Place(path.toString(), 0),
                    "this file was not written by \"" + kind.command
                            + "\", so it is left as it is; name another file for the output");
        }
    }

    private static boolean isEmptyOrOwn(Path path, Kind kind) {
        try (InputStream in = Files.newInputStream(path)) {
            String opening = new String(in.readNBytes(OPENING_BYTES), StandardCharsets.ISO_8859_1);
            return opening.isEmpty()
                    || (kind == Kind.PICTURE
                            ? ShotPng.isShot(path)
                            : Pattern.compile(kind.opening).matcher(opening).lookingAt());
        } catch (IOException unreadable) {
            return false;
        }
    }
}
