package dev.emberfen.game.cli;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.PackCache;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine;

/** The {@code LEVEL} argument and {@code --pack} option that several commands share. */
final class LevelArgument {
    @CommandLine.Parameters(paramLabel = "LEVEL", description = "A level's file, or its id in the pack.")
    String level = "";

    @CommandLine.Option(names = "--pack", paramLabel = "DIR", description = "Use this pack's rules and levels.")
    Optional<Path> pack = Optional.empty();

    PackCache.LocatedLevel locate(PackCache packCache) {
        return packCache.locate(level, pack);
    }

    Level read(PackCache packCache) {
        return locate(packCache).read();
    }
}
