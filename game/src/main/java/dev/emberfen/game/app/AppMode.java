package dev.emberfen.game.app;

import dev.emberfen.game.client.ui.AppServices;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.sim.SimView;
import java.nio.file.Path;
import java.util.Optional;

/** One part of the game, which has the window to itself while it lasts. */
interface AppMode {
    /** Attaches its states and listeners. */
    void begin(AppServices services, Display display);

    /** Once a frame, after the states. Returns what the title bar should say. */
    String update(float seconds);

    /** Whether the picture stays as it is until there is input. */
    default boolean isStill() {
        return false;
    }

    /** Whether a text field has the keyboard. */
    default boolean isTyping() {
        return false;
    }

    void loseFocus();

    /** Detaches what {@link #begin} attached. */
    void end(AppServices services);

    /** Writes all that is left to write. It may be called with no {@link #end}, when the window has gone. */
    void close();

    /** As {@link #close}, after a crash. Returns where it has left a replay, if it has. */
    default Optional<Path> abandon() {
        close();
        return Optional.empty();
    }

    /** The world on show, if there is one. */
    Optional<SimView> sim();

    default void tell(Notice notice) {}
}
