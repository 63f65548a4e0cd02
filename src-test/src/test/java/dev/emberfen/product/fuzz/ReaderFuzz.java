package dev.emberfen.product.fuzz;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import com.code_intelligence.jazzer.mutation.annotation.WithLength;
import dev.emberfen.game.platform.Logs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The entry point that the Jazzer fuzzer calls, when {@link Fuzzing} starts it. Its name keeps it, and Jazzer's agent,
 * out of the ordinary tests.
 */
class ReaderFuzz {
    static final String FORMAT = "fuzz.format";

    private static final FuzzTarget TARGET = target();
    private static final List<byte[]> SEEDS = shipped();
    private static final SeedEdits EDITS = new SeedEdits(SEEDS);

    private static FuzzTarget target() {
        Logs.silenceConsole();
        try {
            return FileFormat.valueOf(System.getProperty(FORMAT))
                    .in(Files.createTempDirectory(Path.of("").toAbsolutePath(), "files"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<byte[]> shipped() {
        try {
            return TARGET.seeds();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Stream<byte[]> seeds() {
        return Stream.concat(SEEDS.stream().limit(5), EDITS.starts());
    }

    /** Jazzer keeps the edits that failed. The file that they made is of more use, so that is kept too. */
    @MethodSource("seeds")
    @FuzzTest(maxDuration = "")
    void givesAResultOrADiagnostic(byte @NotNull @WithLength(max = 20_000) [] fuzzed) throws IOException {
        byte[] input = EDITS.apply(fuzzed);
        try {
            TARGET.refusal(input);
        } catch (RuntimeException | Error finding) {
            String site = Stream.of(finding.getStackTrace())
                    .filter(frame -> frame.getClassName().startsWith("dev.emberfen."))
                    .map(frame -> frame.getFileName() + "-" + frame.getLineNumber())
                    .limit(2)
                    .collect(Collectors.joining("-"));
            Files.write(Path.of("finding-" + site.replace(".java", "")), input);
            throw finding;
        }
    }
}
