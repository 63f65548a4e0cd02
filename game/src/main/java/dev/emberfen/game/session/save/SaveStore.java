package dev.emberfen.game.session.save;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.history.HistorySegment;
import java.util.List;
import java.util.Optional;

/** Where a session's saves and replays go. */
public interface SaveStore {
    /** Keeps nothing. */
    record NoSaves() implements SaveStore {}

    default Save load(List<Level> levels) {
        return new Save(List.of(), List.of(), levels.get(0), List.of());
    }

    default void save(Save save) {}

    /** The achievements in the last save after merging with other copies of the game. Each result is returned once. */
    default Optional<Achievements> pollMerged() {
        return Optional.empty();
    }

    default void saveReplay(Level level, List<HistorySegment> attempt) {}

    /** The next notice that the player has not been shown. */
    default Optional<Notice> pollNotice() {
        return Optional.empty();
    }
}
