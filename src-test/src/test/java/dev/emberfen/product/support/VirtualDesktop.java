package dev.emberfen.product.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.condition.OS;

/** Gives a test its own X display (Xvfb) and home folder, so that nothing touches the user's desktop. */
public final class VirtualDesktop implements AutoCloseable {
    private static final boolean REQUIRED =
            System.getProperty("os.name").equals("Linux") && "true".equals(System.getenv("CI"));

    private final Path scratch;
    private final Process server;
    private final String display;
    private final List<Process> programs = new ArrayList<>();
    private String sound = "none";

    public VirtualDesktop(Path scratch) throws IOException {
        this(scratch, "1280x720");
    }

    public VirtualDesktop(Path scratch, String size, String... serverOptions) throws IOException {
        this.scratch = scratch;
        need(OS.LINUX.isCurrentOs(), "only on Linux does the game open its window on Xvfb");
        needPrograms("Xvfb", "xdotool");
        List<String> command = new ArrayList<>(
                List.of("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", size + "x24"));
        command.addAll(List.of(serverOptions));
        server = new ProcessBuilder(command)
                .redirectError(scratch.resolve("xvfb.log").toFile())
                .start();
        String number = server.inputReader(StandardCharsets.UTF_8).readLine();
        need(number != null, "Xvfb did not start: " + Files.readString(scratch.resolve("xvfb.log")));
        display = ":" + number;
    }

    public static void needPrograms(String... names) {
        for (String name : names) {
            need(
                    Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                            .anyMatch(folder -> Files.isExecutable(Path.of(folder, name))),
                    "this test needs " + name + ", which is not installed; .ci/run installs it on Debian");
        }
    }

    /** Skips the test, unless this is CI on Linux, where it fails. */
    public static void need(boolean present, String why) {
        assertThat(present || !REQUIRED).as(why).isTrue();
        if (!present) {
            System.err.println("Skipped: " + why);
        }
        Assumptions.assumeTrue(present, why);
    }

    /** A process with no display, no sound device and a home of its own. */
    public static ProcessBuilder headless(Path scratch, List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(scratch.toFile());
        builder.environment()
                .keySet()
                .removeAll(List.of(
                        "DISPLAY",
                        "WAYLAND_DISPLAY",
                        "XAUTHORITY",
                        "LANGUAGE",
                        "LC_ALL",
                        "LC_MESSAGES",
                        "JAVA_TOOL_OPTIONS"));
        builder.environment().put("EMBERFEN_HOME", scratch.resolve("home").toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("LANG", "C.UTF-8");
        builder.environment().put("ALSOFT_DRIVERS", "none");
        return builder;
    }

    /** The command that runs a class of the tests' class path, with the options that the launcher gives. */
    public static List<String> java(Class<?> main, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + Project.ROOT.resolve("game/src/dist/bin/java.options"),
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(arguments));
        return command;
    }

    /** Gives what is started from now on a sound device that nobody hears. */
    public VirtualDesktop withSound() {
        sound = "null";
        return this;
    }

    public ProcessBuilder process(List<String> command) {
        ProcessBuilder builder = headless(scratch, command);
        builder.environment().put("DISPLAY", display);
        builder.environment().put("ALSOFT_DRIVERS", sound);
        return builder;
    }

    /** Starts a program that runs until the desktop is closed. */
    public Process start(String... command) throws IOException {
        needPrograms(command[0]);
        programs.add(process(List.of(command))
                .redirectErrorStream(true)
                .redirectOutput(scratch.resolve(command[0] + ".log").toFile())
                .start());
        return programs.get(programs.size() - 1);
    }

    /** Runs a command over and over, until it prints what is wanted. */
    public String await(String command, Predicate<String> wanted) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        while (true) {
            String said = CommandResult.of(process(List.of(command.split(" "))), scratch)
                    .out();
            if (wanted.test(said)) {
                return said.strip();
            }
            assertThat(System.nanoTime() - deadline)
                    .as("%s still says: %s", command, said)
                    .isNegative();
            Thread.sleep(100);
        }
    }

    /**
     * Puts two keysyms on the brackets' keys. For one that no key has, xdotool borrows a key for an instant, which a
     * busy game misses.
     */
    public void addKeys(String first, String second) throws IOException, InterruptedException {
        Files.writeString(scratch.resolve("keys.xkb"), """
                xkb_keymap {
                  xkb_keycodes { include "evdev" };
                  xkb_types { include "complete" };
                  xkb_compat { include "complete" };
                  xkb_symbols { include "pc+us" replace key <AD11> { [%s] }; replace key <AD12> { [%s] }; };
                };
                """.formatted(first, second));
        run("xkbcomp -w 0 keys.xkb " + display);
    }

    public String xdotool(String words) throws IOException, InterruptedException {
        return run("xdotool " + words);
    }

    public String run(String words) throws IOException, InterruptedException {
        Process process =
                process(List.of(words.split(" "))).redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as("%s: %s", words, said).isZero();
        return said.strip();
    }

    @Override
    public void close() {
        programs.forEach(program -> program.destroyForcibly().onExit().join());
        server.destroy();
        server.onExit().join();
    }
}
