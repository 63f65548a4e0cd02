package dev.emberfen.game.cli;

import dev.emberfen.game.sim.state.Ticks;
import picocli.CommandLine;

/** The {@code --seconds} option of the commands that search. */
final class SearchTime {
    @CommandLine.Option(names = "--seconds", paramLabel = "N", description = "How long to search (default: 60).")
    double seconds = 60;

    double seconds(Subcommand command) {
        return command.ticks("--seconds", seconds) * Ticks.SECONDS;
    }
}
