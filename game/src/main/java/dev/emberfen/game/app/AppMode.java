package dev.emberfen.game.app;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.client.ui.AppServices;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.sim.SimView;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A top-level mode of the application, such as play or the workshop. One mode has the window at a time. */
interface AppMode {
    /** Attaches its states and listeners. */
    void begin(AppServices services, Display display);

    /** Once a frame, after the states. Returns what the title bar should say. */
    String update(float seconds);

    /** Whether the picture stays as it is until there is input. */
    default boolean isIdle() {
        return false;
    }

    /** Whether a text field has the keyboard. */
    default boolean isTyping() {
        return false;
    }

    void loseFocus();

    /** Detaches what {@link #begin} attached. */
    void end(AppServices services);

    /** Saves any pending data. It may be called without {@link #end}, if the window has already closed. */
    void close();

    /** Like {@link #close}, but after a crash. Returns the path of the replay that it saved, if any. */
    default Optional<Path> closeAfterCrash() {
        close();
        return Optional.empty();
    }

    /** The simulation being shown, if there is one. */
    Optional<SimView> sim();

    /** A zip that was dropped on the window has been installed, or has been refused with these findings. */
    void showInstalled(Optional<Path> pack, List<Diagnostic> faults);

    default void showNotice(Notice notice) {}
}
