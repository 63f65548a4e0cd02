package dev.emberfen.game.session;

import dev.emberfen.game.content.Level;
import java.util.List;

/**
 * All that is kept of a player's way through a pack.
 *
 * @param won the ids of the levels that have been won, whether or not the pack still has them
 * @param seen the recipes in the journal, likewise
 * @param level the one to go on with
 * @param past the attempt that is under way there; empty to start it afresh
 */
public record Save(List<String> won, List<String> seen, Level level, List<Stretch> past, List<HighScore> scores) {
    public Save(List<String> won, List<String> seen, Level level, List<Stretch> past) {
        this(won, seen, level, past, List.of());
    }

    Save(Achievements earned, Level level, List<Stretch> past) {
        this(earned.won(), earned.seen(), level, past, earned.scores());
    }

    Achievements achievements() {
        return new Achievements(won, seen, scores);
    }
}
