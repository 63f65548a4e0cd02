package dev.emberfen.product.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.emberfen.game.cli.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs an {@code emberfen} command or another process, and holds its exit status and what it printed. */
public record CommandResult(int status, String out, String err) {
    /** Makes line ends the same on every system. */
    public CommandResult {
        out = out.replace(System.lineSeparator(), "\n");
        err = err.replace(System.lineSeparator(), "\n");
    }

    /** Runs the command in this process. */
    public static CommandResult of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new CommandResult(status, out.toString(), err.toString());
    }

    /** Runs the command in this process, on the levels and rules of the released campaign. */
    public static CommandResult onReleased(Object... arguments) {
        return of(Stream.concat(Stream.of(arguments), Stream.of("--pack", Project.RELEASED.folder()))
                .toArray());
    }

    /** Runs a process to its end. */
    public static CommandResult of(ProcessBuilder builder, Path scratch) throws IOException, InterruptedException {
        return of(builder, scratch, Duration.ofMinutes(3));
    }

    public static CommandResult of(ProcessBuilder builder, Path scratch, Duration patience)
            throws IOException, InterruptedException {
        Path out = Files.createTempFile(scratch, "out", ".txt");
        Path err = Files.createTempFile(scratch, "err", ".txt");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            assertThat(process.waitFor(patience.toSeconds(), TimeUnit.SECONDS))
                    .as("%s ends", builder.command())
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new CommandResult(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    public JsonObject json() {
        return JsonParser.parseString(out).getAsJsonObject();
    }
}
