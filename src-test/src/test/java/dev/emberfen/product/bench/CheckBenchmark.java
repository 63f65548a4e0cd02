package dev.emberfen.product.bench;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.rules.analysis.TableCheck;
import dev.emberfen.elements.rules.io.TableReader;
import dev.emberfen.game.cli.Main;
import dev.emberfen.game.platform.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Measures how long {@code emberfen check} takes on a folder of tables. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class CheckBenchmark {
    @Param({"sample", "large"})
    public String table;

    private Path folder;

    @Setup
    public void write() throws IOException {
        Path root = Assets.find().folder().getParent();
        folder = Files.createDirectories(root.resolve("src-test/target/tables").resolve(table));
        if (table.equals("large")) {
            LargeTable.write(folder);
            return;
        }
        for (String file : List.of("buffs.csv", "recipes.csv")) {
            Files.copy(
                    root.resolve("src-test/fixtures/format-1").resolve(file),
                    folder.resolve(file),
                    StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /** What a designer waits for: the whole command, in a new process. */
    @Benchmark
    public void command() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "check",
                        folder.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        if (process.waitFor() != 0) {
            throw new AssertionError("check found errors in " + folder);
        }
    }

    /** Reading and analysis alone, once the JVM is warm. */
    @Benchmark
    public List<Diagnostic> analysis() {
        return TableCheck.of(TableReader.read(folder));
    }
}
