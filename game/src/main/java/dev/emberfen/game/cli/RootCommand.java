package dev.emberfen.game.cli;

import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.flow.LaunchRequest;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;

/** The top-level command: lists the subcommands, and opens the game when none is given. */
@CommandLine.Command(
        name = "emberfen",
        description = "An isometric puzzle game of heat, water, poison and impact. With no command, it opens the game.",
        synopsisSubcommandLabel = "[COMMAND]",
        versionProvider = RootCommand.Version.class,
        subcommands = {
            PlayCommand.class,
            NewCommand.class,
            EditCommand.class,
            TerrainCommand.class,
            CheckCommand.class,
            ExplainCommand.class,
            TestCommand.class,
            MatrixCommand.class,
            DiffCommand.class,
            RunCommand.class,
            VerifyCommand.class,
            ZipCommand.class,
            SolveCommand.class,
            GradeCommand.class,
            TwistCommand.class,
            TraceCommand.class,
            BalanceCommand.class,
            ShotCommand.class,
            ReplayCommand.class,
            ProgressCommand.class,
            BenchCommand.class
        },
        footer =
                "%nExit status: 0 fine, 1 the input has faults or a check failed, 2 wrong usage.%nEMBERFEN_HOME moves the folder for settings, saves, replays and logs.")
final class RootCommand extends Subcommand {
    @CommandLine.Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    @Override
    void run(PackCache packCache, Report report) {
        PlayCommand.open(
                new LaunchRequest(Assets.find().campaign(), packCache.campaign(), Optional.empty()), report, app -> {});
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Emberfen "
                        + Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
            };
        }
    }
}
