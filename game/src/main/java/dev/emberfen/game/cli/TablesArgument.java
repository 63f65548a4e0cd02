package dev.emberfen.game.cli;

import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.content.pack.PackTables;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine;

/** The {@code DIR} argument of the commands that read a folder of tables. */
final class TablesArgument {
    @CommandLine.Parameters(
            paramLabel = "DIR",
            arity = "0..1",
            description = "A pack, or any folder with the tables (default: the campaign).")
    Optional<Path> given = Optional.empty();

    Path folder() {
        return PackCache.folderOf(
                given.orElseGet(() -> PackCache.shortened(Assets.find().campaign())));
    }

    PackTables open() {
        return PackTables.of(folder(), Assets.find());
    }
}
