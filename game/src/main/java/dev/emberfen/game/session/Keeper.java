package dev.emberfen.game.session;

import dev.emberfen.game.content.Level;
import java.util.List;
import java.util.Optional;

/** Where a session's saves and replays go. */
public interface Keeper {
    /** Keeps nothing. */
    record None() implements Keeper {}

    default Save load(List<Level> levels) {
        return new Save(List.of(), List.of(), levels.get(0), List.of());
    }

    default void save(Save save) {}

    default void keepReplay(Level level, List<Stretch> attempt) {}

    /** The next thing that the player has not been told. */
    default Optional<Notice> notice() {
        return Optional.empty();
    }
}
