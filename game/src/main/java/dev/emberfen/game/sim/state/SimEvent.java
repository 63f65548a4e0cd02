package dev.emberfen.game.sim.state;

import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.content.sound.SoundTrigger;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.content.yaml.NameRef;
import java.util.Optional;

/**
 * Something that happened in the simulation, for rendering and audio to present. {@code thing} is as it was at that
 * moment.
 */
public sealed interface SimEvent {
    /** One constant per record, so that a switch over them is checked for completeness. */
    enum Kind {
        REACTED,
        SPAWNED,
        REMOVED,
        BUMPED,
        SPLASHED,
        ACTED,
        CAST,
        DELIVERED,
        SWITCHED,
        MADE,
        SOUNDED,
        CUSTOM,
        HURT,
        ENDED
    }

    Kind kind();

    Thing thing();

    /** One of the element library's events. */
    record Reacted(Thing thing, Event event) implements SimEvent {
        @Override
        public Kind kind() {
            return Kind.REACTED;
        }
    }

    record Spawned(Thing thing) implements SimEvent {
        @Override
        public Kind kind() {
            return Kind.SPAWNED;
        }
    }

    record Removed(Thing thing, RemovalCause cause) implements SimEvent {
        @Override
        public Kind kind() {
            return Kind.REMOVED;
        }
    }

    /** A body or a walker was stopped suddenly, losing {@code speed}. */
    record Bumped(Thing thing, float speed) implements SimEvent {
        @Override
        public Kind kind() {
            return Kind.BUMPED;
        }

        /** A gentler bump is not worth an event. */
        public static final float AUDIBLE = 1.8f;
    }

    record Splashed(Thing thing) implements SimEvent {
        @Override
        public Kind kind() {
            return Kind.SPLASHED;
        }
    }

    /** The hero began an activity. */
    record Acted(Thing thing, HeroActivity activity, Vec3 aim) implements SimEvent {
        @Override
        public Kind kind() {
            return Kind.ACTED;
        }
    }

    /** The hero's skill has gone off, toward a point. */
    record Cast(Thing thing, Skill skill, Vec3 to) implements SimEvent {
        @Override
        public Kind kind() {
            return Kind.CAST;
        }
    }

    /** One of the thing's effects delivered a hit. */
    record Delivered(Thing thing, Hit hit) implements SimEvent {
        @Override
        public Kind kind() {
            return Kind.DELIVERED;
        }
    }

    /** One of the thing's effects plays a sound. */
    record Sounded(Thing thing, NameRef sound) implements SimEvent {
        @Override
        public Kind kind() {
            return Kind.SOUNDED;
        }
    }

    /** A machine came on or went off. */
    record Switched(Thing thing, boolean on) implements SimEvent {
        @Override
        public Kind kind() {
            return Kind.SWITCHED;
        }
    }

    /** A machine launched or grew something. */
    record Made(Thing thing) implements SimEvent {
        @Override
        public Kind kind() {
            return Kind.MADE;
        }
    }

    /**
     * An event that a feature defines. It supplies its own description and sound, and the feature's view may draw it.
     */
    non-sealed interface Custom extends SimEvent {
        @Override
        default Kind kind() {
            return Kind.CUSTOM;
        }

        /** What {@code trace} says after the thing's name. */
        default Optional<String> description() {
            return Optional.empty();
        }

        /** If the event leads to hits on other things: the verb that the "Why?" explanation uses for it. */
        default Optional<String> asCause() {
            return Optional.empty();
        }

        default Optional<Sound> sound() {
            return Optional.empty();
        }

        /** Whether the thing's figure plays its startled jolt. */
        default boolean jolts() {
            return false;
        }
    }

    /** A sound to play: at the thing's position if {@code placed}, or else without a position. */
    record Sound(SoundTrigger trigger, boolean positional, float pitch) {
        public static Sound ofThing(SoundTrigger trigger) {
            return new Sound(trigger, true, 1);
        }
    }

    record Hurt(Thing thing) implements SimEvent {
        @Override
        public Kind kind() {
            return Kind.HURT;
        }
    }

    record Ended(Thing thing, Outcome outcome) implements SimEvent {
        @Override
        public Kind kind() {
            return Kind.ENDED;
        }
    }

    /** How a thing left the world. */
    enum RemovalCause {
        /** Suddenly, from something that it gained or felt. */
        BROKEN,
        /** At the end of a state. */
        SPENT,
        /** By an effect that asks for it to melt into the air. */
        FADED,
        FALLEN
    }
}
