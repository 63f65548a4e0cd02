package dev.emberfen.game.platform;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;

/**
 * The archive of classes from which Java starts the game sooner. It fits only one Java and one build, so it is made on the
 * player's machine: a launcher has Java use it if it is there, and otherwise list the classes that it loads.
 */
public record ClassArchive(Path folder) {
    private static final int MOST_SECONDS = 60;
    private static final String LISTING = "-XX:DumpLoadedClassList=";
    private static final String USING = "-XX:SharedArchiveFile=";

    public static ClassArchive in(UserHome home) {
        return new ClassArchive(home.folder().resolve("classes"));
    }

    private Path archive() {
        return folder.resolve("game.jsa");
    }

    private Path list() {
        return folder.resolve("game.lst");
    }

    /** The option that a launcher would give Java now. */
    public String option() throws IOException {
        Files.createDirectories(folder);
        return Files.exists(archive()) ? USING + archive() : LISTING + list();
    }

    /** Call when the window has closed. Makes the archive if this run listed its classes, or drops one that Java refused. */
    public void update() {
        List<String> options = ManagementFactory.getRuntimeMXBean().getInputArguments();
        try {
            if (options.stream().anyMatch(option -> option.startsWith(LISTING)) && Files.exists(list())) {
                make(options);
            } else if (options.stream().anyMatch(option -> option.startsWith(USING))
                    && !System.getProperty("java.vm.info").contains("sharing")) {
                Files.deleteIfExists(archive());
            }
        } catch (IOException e) {
            // The game only starts a little later without it.
            Logger.getLogger(ClassArchive.class.getName()).warning("no archive of classes was made: " + e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void make(List<String> options) throws IOException, InterruptedException {
        Path part = folder.resolve("game.part");
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // The heap must be that of the runs that will use it.
        options.stream().filter(option -> option.startsWith("-Xm")).forEach(command::add);
        Collections.addAll(
                command,
                // Under G1, Java 17 archives some objects too, and for most lists of the game's classes it fails at
                // that.
                "-XX:+UseSerialGC",
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + list(),
                USING + part,
                "-cp",
                System.getProperty("java.class.path"));
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            // Java leaves it read-only, and Windows would then not let it be deleted.
            if (process.waitFor(MOST_SECONDS, TimeUnit.SECONDS)
                    && process.exitValue() == 0
                    && part.toFile().setWritable(true)) {
                Files.move(part, archive(), StandardCopyOption.REPLACE_EXISTING);
            }
        } finally {
            process.destroyForcibly();
        }
    }
}
