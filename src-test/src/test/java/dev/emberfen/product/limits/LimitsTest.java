package dev.emberfen.product.limits;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.emberfen.game.platform.Logs;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.VirtualDesktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests each documented limit through the command line, with input just inside it and just beyond. Many cases share a
 * process.
 */
@Tag("slow")
class LimitsTest {
    /** How many processes share the accepted cases, and how many the refused, so that none runs out of time on a busy machine. */
    private static final int SHARES = 2;

    @TempDir
    static Path scratch;

    /** Runs a share of one side's cases, and leaves each one's {@link CommandResult} in a file named by its number. */
    static final class Side {
        private Side() {}

        public static void main(String[] arguments) throws IOException {
            Logs.silenceConsole();
            Path results = Files.createDirectories(Path.of(arguments[0]));
            List<Limit> limits = Limit.all();
            for (int index = Integer.parseInt(arguments[1]); index < limits.size(); index += SHARES) {
                Limit limit = limits.get(index);
                OptionalInt size = arguments[0].equals("inside") ? limit.inside() : OptionalInt.of(limit.beyond());
                if (size.isPresent()) {
                    List<Object> command =
                            limit.maker().make(Files.createTempDirectory(results, "input"), size.getAsInt());
                    long start = System.nanoTime();
                    CommandResult result = CommandResult.of(command.toArray());
                    System.out.println((System.nanoTime() - start) / 1_000_000 + " ms: " + limit);
                    Files.writeString(results.resolve(index + ".json"), new Gson().toJson(result));
                }
            }
        }
    }

    @BeforeAll
    static void runBothSides() throws Exception {
        for (int share = 0; share < SHARES; share++) {
            run("beyond", share, "-Xmx256m");
            run("inside", share, "-Xmx512m");
        }
    }

    private static void run(String side, int share, String heap) throws Exception {
        List<String> command = VirtualDesktop.java(Side.class, side, "" + share);
        command.addAll(2, List.of(heap, "-XX:TieredStopAtLevel=1", "-XX:+ExitOnOutOfMemoryError"));
        CommandResult result = CommandResult.of(VirtualDesktop.headless(scratch, command), scratch);
        assertThat(result.status()).as("%s", result).isZero();
    }

    private static CommandResult resultOf(String side, Limit limit) throws IOException {
        int index = Limit.all().stream().map(Limit::name).toList().indexOf(limit.name());
        return new Gson()
                .fromJson(Files.readString(scratch.resolve(side).resolve(index + ".json")), CommandResult.class);
    }

    static Stream<Limit> all() {
        return Limit.all().stream();
    }

    static Stream<Limit> reachable() {
        return all().filter(limit -> limit.inside().isPresent());
    }

    @ParameterizedTest
    @MethodSource("all")
    void whatIsBeyondIsRefusedIn256Megabytes(Limit limit) throws IOException {
        CommandResult result = resultOf("beyond", limit);
        assertThat(result.out() + result.err()).contains(limit.refusal());
        assertThat(result.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @MethodSource("reachable")
    void whatIsJustInsideIsAcceptedIn512Megabytes(Limit limit) throws IOException {
        CommandResult result = resultOf("inside", limit);
        assertThat(result.status()).as("%s", result).isZero();
    }

    @Test
    void noZipFileWritesOutsideItsOwnFolder() throws IOException {
        try (Stream<Path> files = Files.walk(scratch)) {
            assertThat(files).noneMatch(file -> file.toString().endsWith("out.csv"));
        }
    }
}
