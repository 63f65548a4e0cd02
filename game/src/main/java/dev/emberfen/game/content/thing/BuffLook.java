package dev.emberfen.game.content.thing;

import java.util.Locale;
import org.jspecify.annotations.Nullable;


/** The visual effects that can show a buff on a thing. */
public enum BuffLook {
    FLAMES,
    ICE,
    DRIPS,
    BUBBLES,
    PLUME,
    SMOKE,
    BLAST,
    KNOCK;

    public static @Nullable BuffLook of(@Nullable Look look) {
        return look == null ? null : valueOf(look.name().toUpperCase(Locale.ROOT));
    }
}
