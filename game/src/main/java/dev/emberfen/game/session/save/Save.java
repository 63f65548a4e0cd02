package dev.emberfen.game.session.save;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.history.HistorySegment;
import java.util.List;

/**
 * A player's saved progress in one pack.
 *
 * @param won the ids of the levels that have been won, whether or not the pack still has them
 * @param seen the lines of the journal, likewise
 * @param level the one to go on with
 * @param history the attempt that is under way there; empty to start it afresh
 */
public record Save(
        List<String> won,
        List<String> seen,
        Level level,
        List<HistorySegment> history,
        List<HighScore> scores,
        List<Mark> marks) {
    public Save(List<String> won, List<String> seen, Level level, List<HistorySegment> history) {
        this(won, seen, level, history, List.of(), List.of());
    }

    Save(Achievements earned, Level level, List<HistorySegment> history) {
        this(earned.won(), earned.seen(), level, history, earned.scores(), earned.marks());
    }

    Achievements achievements() {
        return new Achievements(won, seen, scores, marks);
    }
}
