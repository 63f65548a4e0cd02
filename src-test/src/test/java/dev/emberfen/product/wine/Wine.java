package dev.emberfen.product.wine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs Windows programs and Windows Java under Wine, as {@code .ci/windows} sets it up. */
final class Wine {
    private Wine() {}

    static Path driveC() {
        assertThat(System.getenv("WINEPREFIX"))
                .as("WINEPREFIX; run .ci/windows")
                .isNotNull();
        return Path.of(System.getenv("WINEPREFIX"), "drive_c");
    }

    static String path(Path path) {
        return "Z:" + path.toAbsolutePath().toString().replace('/', '\\');
    }

    /** Turns a process of {@link VirtualDesktop} into one that runs a Windows program. */
    static ProcessBuilder running(ProcessBuilder process, String... command) {
        process.command(new ArrayList<>(List.of(command))).command().add(0, "wine");
        process.environment().put("JAVA_HOME", "C:\\jdk");
        process.environment().compute("EMBERFEN_HOME", (name, home) -> path(Path.of(home)));
        return process;
    }

    /** Runs a class of the tests' class path, to which some folders are added. */
    static ProcessBuilder java(ProcessBuilder process, List<Path> more, Class<?> main, String... arguments) {
        running(
                        process,
                        "C:\\jdk\\bin\\java.exe",
                        "@" + path(Project.ROOT.resolve("game/src/dist/bin/java.options")),
                        main.getName())
                .command()
                .addAll(List.of(arguments));
        process.environment()
                .put(
                        "CLASSPATH",
                        Stream.concat(
                                        Stream.of(System.getProperty("java.class.path")
                                                        .split(":"))
                                                .map(Path::of),
                                        more.stream())
                                .map(Wine::path)
                                .collect(Collectors.joining(";")));
        return process;
    }

    /** Wine's server keeps to the display that it first saw, so it is ended between tests. */
    static void stop() throws IOException, InterruptedException {
        driveC();
        new ProcessBuilder("wineserver", "-k").start().waitFor();
        new ProcessBuilder("wineserver", "-w").start().waitFor();
    }
}
