package dev.emberfen.game.sim.grid;

import dev.emberfen.game.content.thing.Effect;
import java.util.stream.Stream;

/** How bad a place is for a walker, from best to worst. */
public enum Danger {
    NONE,
    /** Worth a detour, but a path may lead through. */
    HINDERS,
    /** No careful path leads through. */
    HARMS;

    static Danger of(Stream<Effect> effects) {
        return effects.map(Danger::of).reduce(NONE, Danger::worse);
    }

    private static Danger of(Effect effect) {
        if (effect instanceof Effect.Remove remove && remove.unless().isEmpty()) {
            return HARMS;
        }
        if (effect instanceof Effect.Damage || effect instanceof Effect.Panic) {
            return HARMS;
        }
        return effect instanceof Effect.Still || (effect instanceof Effect.Speed speed && speed.factor() < 1)
                ? HINDERS
                : NONE;
    }

    Danger worse(Danger other) {
        return other.compareTo(this) > 0 ? other : this;
    }
}
