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

/** Sends the engine's chatter and any crash to a file, so that the terminal holds only what is meant for the user. */
public final class Logs {
    private static final String UNTOLD = "logs/.crashed";

    private Logs() {}

    public static void silenceConsole() {
        LogManager.getLogManager().reset();
        Logger.getLogger("").setLevel(Level.WARNING);
    }

    /** Starts the log of a session with a window. */
    public static void toFile(UserHome home) {
        try {
            String folder = home.writable("logs").toString().replace("%", "%%");
            FileHandler handler = new FileHandler(folder + "/game-%g.log", 2_000_000, 3);
            handler.setEncoding("UTF-8");
            // The usual one prints a stack trace when the disk is full.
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

    /** Writes a crash down, and returns what to tell the user. */
    public static String crash(UserHome home, Throwable crash) {
        StringWriter trace = new StringWriter();
        crash.printStackTrace(new PrintWriter(trace));
        String message = "something went wrong inside the game (" + crash + ")";
        try {
            Path file = home.writable("logs").resolve("crash.log");
            AtomicFiles.write(file, trace.toString().getBytes(StandardCharsets.UTF_8));
            return message + "; the details are in " + file;
        } catch (InvalidInputException | MachineException e) {
            return message;
        }
    }

    /** Leaves word for the next start, as a player who has no terminal has been told nothing. */
    public static void markCrash(UserHome home) {
        try {
            AtomicFiles.write(home.folder().resolve(UNTOLD), new byte[0]);
        } catch (InvalidInputException e) {
            // The terminal has to do.
        }
    }

    /** The log of a crash that was marked, the first time that it is asked for. */
    public static Optional<Path> lastCrash(UserHome home) {
        return home.folder().resolve(UNTOLD).toFile().delete()
                ? Optional.of(home.folder().resolve("logs/crash.log"))
                : Optional.empty();
    }
}
