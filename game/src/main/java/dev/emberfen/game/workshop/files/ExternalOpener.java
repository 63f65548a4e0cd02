package dev.emberfen.game.workshop.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Future;

/** Opens a file or a folder in the user's default program. */
public final class ExternalOpener {
    private ExternalOpener() {}

    /** Returns at once. {@code failed} is called, on any thread, if nothing would open it. */
    public static void open(Path path, Runnable failed) {
        String system = System.getProperty("os.name");
        boolean windows = system.startsWith("Windows");
        String program = windows ? "explorer" : system.startsWith("Mac") ? "open" : "xdg-open";
        try {
            Process process = new ProcessBuilder(
                            program, path.toAbsolutePath().normalize().toString())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            // Explorer's exit status is meaningless.
            Future<?> unused = process.onExit().thenAccept(ended -> {
                if (ended.exitValue() != 0 && !windows) {
                    failed.run();
                }
            });
        } catch (IOException e) {
            failed.run();
        }
    }
}
