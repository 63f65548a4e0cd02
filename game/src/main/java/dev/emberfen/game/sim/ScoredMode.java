package dev.emberfen.game.sim;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelMode;
import dev.emberfen.game.sim.state.Command;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A game mode played in scored rounds. Each round has a new seed, starts with a countdown, cannot be rewound and
 * records a high score.
 */
public interface ScoredMode extends LevelMode {
    /** A round's current score and tier. {@code tier} is counted from 1. */
    record Standing(int score, int tier) {}

    Standing standing(SimView round);

    /** Plays the round that is shown behind the title screen. */
    Supplier<Command> demoPlayer(SimView round);

    static Optional<ScoredMode> of(Level level) {
        return level.mode().map(ScoredMode.class::cast);
    }
}
