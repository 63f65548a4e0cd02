package dev.emberfen.game.content.sound;

import dev.emberfen.game.content.yaml.NameRef;
import java.nio.file.Path;

/** A name that a sounds folder gives sounds to, and where it does. */
public record SoundEntry(Kind kind, NameRef name, Path folder) {
    /** What the name is of. */
    public enum Kind {
        SOUND,
        FAMILY,
        MODEL,
        NATURE,
        BAND,
        LOOK,
        THEME
    }
}
