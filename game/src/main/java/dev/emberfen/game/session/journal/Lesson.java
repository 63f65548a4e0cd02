package dev.emberfen.game.session.journal;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.game.content.thing.Trigger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One rule that a player can learn by watching: a form of a recipe, or something that a type of thing does.
 *
 * @param trigger when it applies, if it has a cause
 * @param cause the buff or, under {@link Trigger#FEELS}, the band that sets it off; empty if there is none
 * @param detail what else tells it from others of its kind, as each {@link Kind} says
 */
public record Lesson(
        Kind kind,
        Trigger trigger,
        String cause,
        String detail,
        @Nullable Recipe recipe) {
    /** The names are in saves, and so must never change. */
    public enum Kind {
        RECIPE,
        /** It takes a state from a neighbour that holds the state in {@code detail}. */
        CATCHES,
        /** It is removed or replaced at once. */
        BREAKS,
        /** It is removed or replaced when a state ends. */
        WASTES,
        /** It gives what is around it the band in {@code detail}. */
        BURSTS,
        /** It offers what is around it the buff in {@code detail}. */
        SPILLS,
        BLOWN,
        DRIFTS,
        /** Wind takes the state in {@code detail} from it to what is downwind. */
        CARRIES,
        THROWN,
        ROLLS,
        HURTS,
        HEALS,
        HASTENS,
        SLOWS,
        FLOOR,
        SLIDES,
        STOPS,
        HIDES,
        SIGNALS,
        /** It runs to the element in {@code detail}. */
        PANICS,
        /** It passes on the band in {@code detail}. */
        RELAYS,
        /** In flight, it takes on a state. */
        PICKS_UP,
        FLOATS,
        PRESSED,
        /** A band switches it on: from a neighbour that holds the state in {@code detail}, or if that is empty from a hit. */
        GAUGES,
        /** It is a sender of no other kind, with the behaviour in {@code detail}. */
        SENDS,
        LIFTS,
        /** It gives off the band in {@code detail}. */
        SPOUTS,
        /** It makes the thing in {@code detail}. */
        MAKES,
        /** It attacks, in the manner that {@code detail} names. */
        HUNTS
    }

    Lesson(Kind kind, Trigger trigger, String cause, String detail) {
        this(kind, trigger, cause, detail, null);
    }

    Lesson(Kind kind, String detail) {
        this(kind, Trigger.WHILE, "", detail, null);
    }

    static Lesson of(Recipe recipe) {
        return new Lesson(Kind.RECIPE, Trigger.GAINS, recipe.incoming().name(), Names.key(recipe.name()), recipe);
    }

    /** Its name in a save. It has capitals, which a recipe's key never has. */
    String key() {
        String required = recipe == null ? "" : " " + names(recipe.requires().stream());
        return (kind + " " + cause + " " + detail + required).strip();
    }

    /** Lessons with one topic teach the same, and share an entry. For a recipe, that is what goes in and what comes out. */
    String topic() {
        if (recipe == null) {
            return kind == Kind.PICKS_UP || kind == Kind.RELAYS ? kind + " " + detail : key();
        }
        // What is forbidden is only an exception, unless it is all that the recipe asks.
        return names(Stream.concat(Stream.of(recipe.incoming()), recipe.requires().stream()))
                + (recipe.requires().isEmpty() ? " - " + names(recipe.unless().stream()) : "")
                + " > " + names(Stream.concat(recipe.keeps().stream(), recipe.produces().stream()));
    }

    /** Whether it is a recipe that only turns the offer away. */
    public boolean isRefusal() {
        return recipe != null && recipe.produces().isEmpty();
    }

    private static String names(Stream<Buff> buffs) {
        return buffs.map(Buff::name).distinct().sorted().collect(Collectors.joining("+"));
    }
}
