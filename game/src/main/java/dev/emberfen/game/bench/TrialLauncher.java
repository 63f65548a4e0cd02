package dev.emberfen.game.bench;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.platform.AtomicFiles;
import dev.emberfen.game.platform.ClassArchive;
import dev.emberfen.game.platform.MachineException;
import dev.emberfen.game.platform.UserHome;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs each trial in a Java of its own, started as this one was, with a heap of 512 MB and a home in which nothing has been played. */
record TrialLauncher(Path folder, String mainClass, Optional<Path> pack, boolean draws) {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;
    /** Added by {@link #run}: from starting the process to {@link TrialReadings#READY}. */
    static final String LAUNCH = "launch";

    private static final int MOST_MINUTES = 10;

    /** One whose trials have Mesa draw nothing, which leaves the work that a graphics card would not take over. */
    TrialLauncher withoutDrawing() {
        return new TrialLauncher(folder, mainClass, pack, false);
    }

    TrialReadings bare(Level level, double seconds) {
        Path boxes = file("boxes.txt", BareApp.boxesOf(level));
        return run(List.of(BareApp.class.getName(), out().toString(), boxes.toString(), Double.toString(seconds)));
    }

    TrialReadings game(TrialDriver.Trial trial, double seconds, Optional<Path> level) {
        List<String> arguments = new ArrayList<>(List.of(
                sharing(),
                mainClass,
                "bench",
                "--trial",
                trial.name(),
                "--into",
                out().toString(),
                "--seconds",
                Double.toString(seconds)));
        pack.ifPresent(given -> arguments.add("--pack=" + given));
        level.ifPresent(file -> arguments.add("--level=" + file));
        return run(arguments);
    }

    Path file(String name, String text) {
        AtomicFiles.write(folder.resolve(name), text.getBytes(StandardCharsets.UTF_8));
        return folder.resolve(name);
    }

    /** As with the launchers, the game's first run leaves an archive of classes for the rest. */
    private String sharing() {
        try {
            return ClassArchive.in(new UserHome(folder.resolve("home"))).option();
        } catch (IOException e) {
            throw new MachineException("cannot run a trial: " + e.getMessage(), e);
        }
    }

    private Path out() {
        return folder.resolve("readings.txt");
    }

    private TrialReadings run(List<String> arguments) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.add("-Xmx512m");
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        Collections.addAll(command, "-cp", System.getProperty("java.class.path"));
        command.addAll(arguments);
        Path said = folder.resolve("said.txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(said.toFile());
        builder.environment().put("EMBERFEN_HOME", folder.resolve("home").toString());
        if (!draws) {
            builder.environment().put("GALLIUM_NOOP", "1");
        }
        try {
            Files.deleteIfExists(out());
            erase(folder.resolve("home/saves"));
            long began = System.currentTimeMillis();
            Process process = builder.start();
            try {
                process.waitFor(MOST_MINUTES, TimeUnit.MINUTES);
            } finally {
                process.destroyForcibly();
            }
            if (!Files.exists(out())) {
                throw new MachineException("a trial did not finish: "
                        + Files.readAllLines(said, StandardCharsets.ISO_8859_1).stream()
                                .findFirst()
                                .orElse("its window was closed"));
            }
            TrialReadings readings = TrialReadings.read(out());
            readings.add(LAUNCH, readings.most(TrialReadings.READY) - began);
            return readings;
        } catch (IOException e) {
            throw new MachineException("cannot run a trial: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MachineException("the trial was interrupted", e);
        }
    }

    static void erase(Path tree) throws IOException {
        if (Files.exists(tree)) {
            try (Stream<Path> paths = Files.walk(tree)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }
}
