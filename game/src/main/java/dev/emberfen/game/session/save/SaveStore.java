package dev.emberfen.game.session.save;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.history.HistorySegment;
import java.util.List;
import java.util.Optional;

/** Where a session's saves and replays go. */
public interface SaveStore {
    /** Keeps nothing. */
    record None() implements SaveStore {}

    default Save load(List<Level> levels) {
        return new Save(List.of(), List.of(), levels.get(0), List.of());
    }

    default void save(Save save) {}

    /** What the last save held once it was merged with that of any other copy of the game. It is given once. */
    default Optional<Achievements> merged() {
        return Optional.empty();
    }

    default void keepReplay(Level level, List<HistorySegment> attempt) {}

    /** The next thing that the player has not been told. */
    default Optional<Notice> notice() {
        return Optional.empty();
    }
}
