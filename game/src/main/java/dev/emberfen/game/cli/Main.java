package dev.emberfen.game.cli;

import com.google.gson.JsonObject;
import dev.emberfen.game.platform.Logs;
import dev.emberfen.game.platform.MachineException;
import dev.emberfen.game.platform.Natives;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.platform.Windows;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.imageio.ImageIO;
import picocli.CommandLine;

/** The {@code emberfen} command. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Logs.silenceConsole();
        // Otherwise ImageIO passes images through temporary files.
        ImageIO.setUseCache(false);
        Writer out = new OutputStreamWriter(System.out, StandardCharsets.UTF_8);
        Writer err = new OutputStreamWriter(System.err, StandardCharsets.UTF_8);
        String[] typed = arguments;
        if (Windows.isCurrentSystem()) {
            try {
                Natives.prepareGraphics(UserHome.ofUser());
                out = WindowsConsole.of(WindowsConsole.OUT).orElse(out);
                err = WindowsConsole.of(WindowsConsole.ERR).orElse(err);
                typed = WindowsArguments.recover(arguments);
            } catch (MachineException | LinkageError noNatives) {
                // A command that needs the native libraries reports this itself.
            }
        }
        System.exit(run(new PrintWriter(out, true), new PrintWriter(err, true), typed));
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
