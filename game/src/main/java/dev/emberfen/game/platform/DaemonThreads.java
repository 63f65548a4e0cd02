package dev.emberfen.game.platform;

import java.util.concurrent.ThreadFactory;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Threads for work that the game need not finish before it ends. */
public final class DaemonThreads {
    private DaemonThreads() {}

    public static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** A fault in one piece of work goes to the log, and does not stop the next. */
    public static void logging(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            Logger.getLogger(DaemonThreads.class.getName()).log(Level.SEVERE, "work in the background failed", e);
        }
    }
}
