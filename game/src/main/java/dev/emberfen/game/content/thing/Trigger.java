package dev.emberfen.game.content.thing;

import dev.emberfen.elements.core.text.Names;

/** When effects apply. Each but {@link #FEELS} is about a buff. */
public enum Trigger {
    /** For as long as a state or a trait is held. */
    WHILE,
    /** When a state is newly held, or an instant happens. */
    GAINS,
    /** When a state runs out. */
    EXPIRES,
    /** When a state ends, whether it ran out or was used up. */
    LOSES,
    /** When a sensor enters a band, with no link or buff between. */
    FEELS;

    public String key() {
        return Names.key(name());
    }
}
