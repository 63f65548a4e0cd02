package dev.emberfen.game.cli;

import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.Shelf;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine;

/** The level that a command is about. */
final class LevelArgument {
    @CommandLine.Parameters(paramLabel = "LEVEL", description = "A level's file, or its id in the pack.")
    String level = "";

    @CommandLine.Option(names = "--pack", paramLabel = "DIR", description = "Use this pack's rules and levels.")
    Optional<Path> pack = Optional.empty();

    Shelf.Located locate(Shelf shelf) {
        return shelf.locate(level, pack);
    }

    Level read(Shelf shelf) {
        return locate(shelf).read();
    }
}
