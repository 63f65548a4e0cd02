package dev.emberfen.elements.rules;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Place;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The definition of a status, such as wet or burning: one row of {@code buffs.csv}.
 *
 * @param index its position in the table, which is the order in which offers of one beat are taken
 * @param beats how long a state lasts, or {@link Beats#FOREVER}
 * @param then the name of the buff that is offered when this one runs out
 */
public record Buff(
        int index,
        String name,
        Type type,
        int beats,
        Stacking stacking,
        @Nullable String then,
        Place place) implements TrialAction {
    /** The {@code kind} column. */
    public enum Type {
        /** Held for a time. */
        STATE,
        /** Happens, and is never held. */
        INSTANT,
        /** Part of what a thing is: never offered and never used up. */
        TRAIT;

        /** Its name for a sentence, such as {@code an instant}. */
        public String withArticle() {
            return (this == INSTANT ? "an " : "a ") + name().toLowerCase(Locale.ROOT);
        }
    }

    /** What becomes of a state that is offered while it is held. */
    public enum Stacking {
        /** The later expiry wins. */
        REFRESH,
        /** The times add. */
        EXTEND,
        /** Nothing changes. */
        KEEP
    }

    @Override
    public int hashCode() {
        return index;
    }

    @Override
    public String toString() {
        return name;
    }
}
