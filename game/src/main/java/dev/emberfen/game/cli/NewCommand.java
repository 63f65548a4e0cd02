package dev.emberfen.game.cli;

import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.workshop.files.NewFiles;
import java.nio.file.Path;
import picocli.CommandLine;

/** The {@code new} command: creates a starter pack. */
@CommandLine.Command(name = "new", description = "Make a small pack to start from. Nothing is ever overwritten.")
final class NewCommand extends Subcommand {
    @CommandLine.Parameters(paramLabel = "DIR", description = "The folder to make it in.")
    Path folder = Path.of("");

    @Override
    void run(PackCache packCache, Report report) {
        new NewFiles(Assets.find())
                .pack(folder, String.valueOf(folder.toAbsolutePath().normalize().getFileName()));
        report.json.addProperty("folder", folder.toString());
        report.print("made " + folder + "; open it with \"emberfen edit " + folder + "\"");
    }
}
