package dev.emberfen.game.cli;

import com.google.gson.JsonObject;
import dev.emberfen.game.platform.Logs;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import picocli.CommandLine;

/** The {@code emberfen} command. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Logs.silenceConsole();
        PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8), true);
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        System.exit(run(out, err, arguments));
    }

    /** Runs one command and returns its exit status: 0 fine, 1 faulty input or a failed check, 2 wrong usage. */
    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        int status = new CommandLine(new RootCommand())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(Main::wrongUsage)
                .execute(arguments);
        out.flush();
        err.flush();
        return status;
    }

    private static int wrongUsage(CommandLine.ParameterException problem, String[] arguments) {
        CommandLine command = problem.getCommandLine();
        command.getErr().println("emberfen: error: " + problem.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(problem, command.getErr());
        command.getErr().println("Try \"" + command.getCommandSpec().qualifiedName() + " --help\".");
        if (List.of(arguments).contains("--json")) {
            JsonObject json = new JsonObject();
            json.addProperty("error", problem.getMessage());
            command.getOut().println(json);
        }
        return CommandLine.ExitCode.USAGE;
    }
}
