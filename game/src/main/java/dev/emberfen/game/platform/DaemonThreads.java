package dev.emberfen.game.platform;

import java.util.concurrent.ThreadFactory;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Creates daemon threads, for background work that must not keep the game from exiting. */
public final class DaemonThreads {
    private DaemonThreads() {}

    public static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** Runs the work and logs any exception, so that one failed task does not stop the next. */
    public static void runLogged(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            Logger.getLogger(DaemonThreads.class.getName()).log(Level.SEVERE, "work in the background failed", e);
        }
    }
}
