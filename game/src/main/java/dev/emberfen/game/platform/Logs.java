package dev.emberfen.game.platform;

import dev.emberfen.elements.core.InvalidInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.logging.ErrorManager;
import java.util.logging.FileHandler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/** Sends engine logging and crashes to files, so that the terminal shows only messages for the user. */
public final class Logs {
    private static final String CRASH_MARKER = "logs/.crashed";

    private Logs() {}

    public static void silenceConsole() {
        LogManager.getLogManager().reset();
        Logger.getLogger("").setLevel(Level.WARNING);
    }

    /** Starts the log of a session with a window. */
    public static void toFile(UserHome home) {
        try {
            String folder = home.writableFolder("logs").toString().replace("%", "%%");
            FileHandler handler = new FileHandler(folder + "/game-%g.log", 2_000_000, 3);
            handler.setEncoding("UTF-8");
            // The default error manager prints a stack trace when the disk is full.
            handler.setErrorManager(new ErrorManager() {
                @Override
                public synchronized void error(String message, Exception cause, int code) {}
            });
            handler.setFormatter(new SimpleFormatter());
            Logger.getLogger("").addHandler(handler);
        } catch (IOException e) {
            System.err.println("emberfen: warning: no log will be kept: " + e.getMessage());
        }
    }

    /** Writes the stack trace to the crash log, and returns the message for the user. */
    public static String writeCrash(UserHome home, Throwable crash) {
        StringWriter trace = new StringWriter();
        crash.printStackTrace(new PrintWriter(trace));
        String message = "something went wrong inside the game (" + crash + ")";
        try {
            Path file = home.writableFolder("logs").resolve("crash.log");
            AtomicFiles.write(file, trace.toString().getBytes(StandardCharsets.UTF_8));
            return message + "; the details are in " + file;
        } catch (InvalidInputException | MachineException e) {
            return message;
        }
    }

    /** Leaves a marker so that the next start can report the crash to a player who has no terminal. */
    public static void markCrash(UserHome home) {
        try {
            AtomicFiles.write(home.folder().resolve(CRASH_MARKER), new byte[0]);
        } catch (InvalidInputException e) {
            // The message on the terminal will have to be enough.
        }
    }

    /** Returns the crash log if a crash was marked, and clears the marker. */
    public static Optional<Path> takeLastCrash(UserHome home) {
        return home.folder().resolve(CRASH_MARKER).toFile().delete()
                ? Optional.of(home.folder().resolve("logs/crash.log"))
                : Optional.empty();
    }
}
