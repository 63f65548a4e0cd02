package dev.emberfen.game.cli;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.game.app.GameLauncher;
import dev.emberfen.game.content.check.PackCheck;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.content.pack.PackZip;
import dev.emberfen.game.content.sound.Sounds;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;

/** The {@code edit} command: opens the workshop. */
@CommandLine.Command(name = "edit", description = "Open the workshop on a pack or a level.")
final class EditCommand extends Subcommand {
    @CommandLine.Parameters(
            paramLabel = "DIR|LEVEL",
            arity = "0..1",
            description = "A pack's folder, a level's file, or its id (default: the campaign).")
    Optional<String> target = Optional.empty();

    /** A pack or a level with errors is still opened, since the workshop is where they get fixed. */
    @Override
    void run(PackCache packCache, Report report) {
        Assets assets = Assets.find();
        Path path = target.map(Path::of).orElse(assets.campaign());
        Optional<Path> level = Optional.empty();
        if (PackZip.isZip(path)) {
            throw new InvalidInputException(
                    "bad-file",
                    new Place(path.toString(), 0),
                    "a zip file cannot be edited; unzip it, and open its folder");
        } else if (Files.isDirectory(path)) {
            TextFiles.read(path.resolve(Pack.MANIFEST));
        } else if (PackCheck.isPartOfPack(path)) {
            path = Objects.requireNonNullElse(path.getParent(), Path.of("."));
        } else {
            level = Optional.of(
                    Files.isRegularFile(path)
                            ? path
                            : packCache
                                    .locate(path.toString(), Optional.empty())
                                    .file());
            path = PackCache.enclosingPack(level.get()).orElse(assets.campaign());
        }
        Sounds.read(assets.sounds(), Features.ALL);
        new GameLauncher(assets, report::warnNow, app -> {}).edit(path, level);
    }
}
