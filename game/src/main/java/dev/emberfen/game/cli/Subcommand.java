package dev.emberfen.game.cli;

import static java.util.Objects.requireNonNull;

import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.Logs;
import dev.emberfen.game.platform.MachineException;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.sim.state.Ticks;
import java.nio.file.InvalidPathException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/**
 * The base class of all commands: provides {@code --help} and {@code --json}, and turns each kind of failure into one
 * message.
 */
abstract class Subcommand implements Callable<Integer> {
    /** The most game time that a command may be asked to run: a day. */
    private static final double MAX_SECONDS = 86_400;

    @CommandLine.Spec
    private CommandLine.Model.@Nullable CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Option(names = "--json", description = "Print one JSON object in place of text.")
    boolean json;

    abstract void run(PackCache packCache, Report report);

    @Override
    public final Integer call() {
        CommandLine line = commandLine();
        boolean asJson = json || (line.getParent() != null && line.getParent().<Subcommand>getCommand().json);
        Report report = new Report(line.getOut(), line.getErr(), asJson);
        try {
            report.findings.attempt(() -> run(new PackCache(Assets.find(), Features.ALL, report.findings), report));
        } catch (CommandLine.ParameterException wrongUsage) {
            throw wrongUsage;
        } catch (MachineException | InvalidPathException e) {
            report.fail(String.valueOf(e.getMessage()));
        } catch (RuntimeException | VirtualMachineError | LinkageError crash) {
            report.fail(Logs.writeCrash(UserHome.ofUser(), crash));
        }
        return report.finish();
    }

    CommandLine.ParameterException wrongUsage(String message) {
        return new CommandLine.ParameterException(commandLine(), message);
    }

    /** An option's seconds as ticks. */
    int ticks(String option, double seconds) {
        if (!(seconds >= 0 && seconds <= MAX_SECONDS)) {
            throw wrongUsage(option + " must be from 0 to 86400");
        }
        return Ticks.of(seconds);
    }

    private CommandLine commandLine() {
        return requireNonNull(spec).commandLine();
    }
}
