package dev.emberfen.game.session;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import java.nio.file.Path;

/** A message for the player about their saves or settings. The screen has its own text for each kind. */
public record Notice(Kind kind, Diagnostic detail) {
    /** What happened. */
    public enum Kind {
        SAVE_RESTORED,
        SAVE_LOST,
        SAVE_NEWER,
        NOT_SAVED,
        SETTINGS_NOT_SAVED,
        BAD_SETTING,
        LEVEL_EDITED,
        ATTEMPT_LOST,
        CRASHED,
        CAUGHT_UP
    }

    public static Notice of(Kind kind, Path file, String message) {
        return new Notice(
                kind,
                Diagnostic.warning(Names.key(kind.name()).replace('_', '-'), new Place(file.toString(), 0), message));
    }
}
