package dev.emberfen.game.client.ui;

import java.nio.file.Path;

/** Switches between playing and the workshop, or quits. Each call takes effect at the end of the frame. */
public interface ModeSwitcher {
    /** To a pack's title screen. One that cannot be read is an {@link InvalidInputException}. */
    void play(Path pack);

    /** To the workshop, with a pack's folder open. */
    void edit(Path pack);

    /** To the workshop, which asks which pack to open. */
    void choosePackToEdit();

    void quit();
}
