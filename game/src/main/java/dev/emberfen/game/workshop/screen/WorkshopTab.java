package dev.emberfen.game.workshop.screen;

import com.jme3.math.Vector2f;
import dev.emberfen.game.client.ui.widget.Rect;
import dev.emberfen.game.sim.Simulation;
import java.util.Optional;

/** One of the workshop's tabs. */
interface WorkshopTab {
    /** The world that it shows now, if it has one. */
    Optional<Simulation> world();

    /** Lets time pass in that world, and draws it. {@code pointer} is the pixel pointed at, unless that is on a panel. */
    void advance(float seconds, Optional<Vector2f> pointer);

    /** Places its panels within a part of the window, and returns what is left of that for the world. */
    Rect layOut(Rect area);

    /** The status bar's text while there is no message. */
    String hint();

    /** A key went down. Returns whether the tab used it. */
    default boolean press(int key, String letter) {
        return false;
    }

    /** A letter was pressed with Ctrl or Command. */
    default void shortcut(String letter) {}

    /** A mouse button went down or came up over the world. Returns whether the tab used it. */
    default boolean click(int button, boolean down, Vector2f pixel) {
        return false;
    }
}
