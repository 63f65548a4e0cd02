package dev.emberfen.product.fuzz;

import com.code_intelligence.jazzer.Jazzer;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.pack.PackZip;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Fuzzes readers one after another, since Jazzer takes one target to a process. */
public final class Fuzzing {
    private static final Pattern RUNS = Pattern.compile("number_of_executed_units: (\\d+)");

    /** The code whose coverage steers the fuzzer. Watching the simulation too would leave time for far fewer runs. */
    private static final List<String> WATCHED = Stream.of(
                    "elements.core.*",
                    "elements.rules.**",
                    "elements.Snapshot*",
                    "game.content.**",
                    "game.session.**",
                    "game.sim.codec.**",
                    "game.sim.save.**",
                    "game.sim.StateValidator*",
                    "game.feature.**",
                    "game.workshop.files.*")
            .map(name -> "dev.emberfen." + name)
            .toList();

    private Fuzzing() {}

    /** The folder to work in, the seconds for each reader, and {@code all} or their names with commas between. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<FileFormat> formats = arguments[2].equals("all")
                ? List.of(FileFormat.values())
                : Stream.of(arguments[2].toUpperCase(Locale.ROOT).split(",", -1))
                        .map(FileFormat::valueOf)
                        .toList();
        boolean clean = true;
        for (FileFormat format : formats) {
            Path folder = Path.of(arguments[0], Names.key(format.name())).toAbsolutePath();
            clean &= fuzz(format, Integer.parseInt(arguments[1]), Files.createDirectories(folder));
        }
        System.exit(clean ? 0 : 1);
    }

    private static boolean fuzz(FileFormat format, int seconds, Path folder) throws IOException, InterruptedException {
        Path log = folder.resolve("log.txt");
        ProcessBuilder jazzer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-OmitStackTraceInFastThrow",
                        "-Djava.awt.headless=true",
                        "-D" + ReaderFuzz.FORMAT + "=" + format,
                        // The whole run is one test, and Jazzer times each input itself.
                        "-Dtest.timeout=" + Integer.MAX_VALUE,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Jazzer.class.getName(),
                        "--target_class=" + ReaderFuzz.class.getName(),
                        "--instrumentation_includes=" + String.join(File.pathSeparator, WATCHED),
                        "--custom_hook_includes=" + PackZip.class.getName(),
                        "--trace=indir",
                        "--keep_going=40",
                        "-max_total_time=" + seconds,
                        "-timeout=60",
                        "-len_control=0",
                        "-print_final_stats=1")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        jazzer.environment().put("EMBERFEN_HOME", folder.resolveSibling("home").toString());
        int status = jazzer.start().waitFor();
        String said = Samples.text(Files.readAllBytes(log));
        long findings =
                said.lines().filter(line -> line.startsWith("DEDUP_TOKEN")).count();
        Matcher runs = RUNS.matcher(said);
        boolean clean = runs.find() && status == 0 && findings == 0;
        System.out.printf(
                Locale.ROOT,
                "%-10s %8s runs, %d findings%s%n",
                Names.key(format.name()),
                runs.find(0) ? runs.group(1) : "no",
                findings,
                clean ? "" : "; see " + log);
        return clean;
    }
}
