package dev.emberfen.game.cli;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import java.util.Optional;
import picocli.CommandLine;

/** The {@code --script} option, which chooses the script that a command plays. */
final class ScriptOption {
    @CommandLine.Option(
            names = "--script",
            paramLabel = "NAME",
            description = "Play this trap or alternative in place of the solution.")
    Optional<String> name = Optional.empty();

    Optional<Script> of(Level level) {
        if (name.isEmpty()) {
            return level.solution();
        }
        return Optional.of(level.scripts().stream()
                .filter(script -> Names.key(script.name()).equals(Names.key(name.get())))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        "no-script",
                        level.place(),
                        Names.unknown(
                                "script",
                                name.get(),
                                level.scripts().stream().map(Script::name).toList()))));
    }

    Script required(Level level) {
        return of(level)
                .orElseThrow(() ->
                        new InvalidInputException("no-solution", level.place(), "the level has no solution to play"));
    }
}
