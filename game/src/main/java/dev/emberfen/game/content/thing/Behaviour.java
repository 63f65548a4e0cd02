package dev.emberfen.game.content.thing;

import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a thing does by itself, with the numbers that tune it. Each feature defines its own as a record. The nested interfaces are
 * the roles that the core knows how to treat; a behaviour implements those that fit it. Speeds are in tiles a second.
 */
public interface Behaviour {
    /** The upper limit of a behaviour's timers and, below, the lower limit between two repeats, in seconds. */
    float MAX_SECONDS = 600;

    float MIN_SECONDS = 0.5f;

    /** The most tiles that a behaviour may reach. */
    float MAX_REACH = 16;

    /** Throws if the thing's body or senses do not suit it. */
    default void checkThing(ThingType type, YamlValue where) {}

    /** Throws if another thing that it names does not suit it. */
    default void checkReferences(Map<String, ThingType> things, YamlValue where) {}

    /** The name of the thing that it makes, if it makes any. */
    default Optional<String> makes() {
        return Optional.empty();
    }

    /** The buffs that it refers to, so that {@code check} does not report them as unused. */
    default List<String> buffsNamed() {
        return List.of();
    }

    /** Whether it hunts the hero. */
    default boolean isHostile() {
        return false;
    }

    /** Whether it acts on seeing the hero, so that the search tries being seen. */
    default boolean watchesForHero() {
        return isHostile();
    }

    /** Whether it is drawn and heard as a plant. */
    default boolean isPlant() {
        return false;
    }

    /** Decides how a thing moves. A thing has at most one. */
    interface Mover extends Behaviour {}

    /** Moves on its own feet, and needs a round body. */
    interface Walker extends Mover {
        default boolean swims() {
            return false;
        }

        /** Whether it wanders when idle, so that the search can ignore its position. */
        default boolean wanders() {
            return false;
        }
    }

    /** Has no body, and goes with the wind from tile to tile. */
    interface Drifter extends Mover {
        float speed();
    }

    /** Has no body, and is what a skill fires. */
    interface Flier extends Mover {
        /** Delivered in every beat of the flight. */
        @Nullable
        Hit trail();

        /** Delivered at its target, or at the first thing in its way. If null, it flies its full range. */
        @Nullable
        Hit burst();
    }

    /** Follows the stops that a level gives it under {@code route}. */
    interface Patroller extends Behaviour {
        List<Tile> route();
    }

    /** Can be on or off, and takes part in signals. */
    interface Machine extends Behaviour {}

    /** A machine that switches itself, and sends its signal while it is on. */
    interface Sender extends Machine {
        /** For how many seconds it goes on sending, unless the level says otherwise. */
        default float hold() {
            return 0;
        }

        /** The band of its own sensor that switches it on, if that is how it works. */
        default Optional<SensorBand> watches() {
            return Optional.empty();
        }
    }

    /** A machine that a signal can power. */
    interface Receiver extends Machine {
        /** Whether it is on when no signal is wired to it. */
        boolean runsUnwired();
    }

    /** A receiver that delivers a hit the way that it faces, in every beat while it is on. */
    interface Emitter extends Receiver {
        Hit hit();
    }

    /** Is meant to be stood on, so in water it lies on the bed, and the search tries standing on it. */
    interface Underfoot extends Behaviour {}

    /** Its body sinks into the ground and rises again. */
    interface Sinking extends Behaviour {}

    /** A deck that travels between its tile's height and another. */
    interface Elevator extends Mover {
        /** The other height, if the level gives one. */
        Optional<Float> to();
    }

    /**
     * A loose body that exists to be caught: aiming ignores it, it casts no shadow, and it is not held to grid lines.
     */
    interface Pickup extends Mover {}

    /** Holds state for the whole level. It is updated every tick, needs no support and is never removed. */
    interface Controller extends Behaviour {}

    /** A level's optional second prize. Its state says when it has been taken. */
    interface Prize extends Behaviour {}

    /** An exit of a region, which leads to a level or to another region while it is on. */
    interface Passage extends Receiver {
        /** Empty until a level's legend says. */
        Optional<NameRef> leads();

        /** What an arch wears once its level is won. A door has none. */
        Optional<String> wonModel();

        @Override
        default boolean runsUnwired() {
            return true;
        }
    }

    /** Is the player's for good once touched, under the id that its region gives it. Its state says when it has been taken. */
    interface Kept extends Behaviour {
        boolean isSecret();

        /** The skill that it teaches. */
        Optional<NameRef> gives();
    }

    /** Speaks in pictures to a hero who is near. */
    interface Speaker extends Behaviour {
        List<Picture> says();
    }

    /** Obeys the player. */
    record Hero(float walk, float carrying, float range, float throwRange, Hit strike) implements Walker {}

    /** Wins the level when the hero reaches it. */
    record Exit() implements Underfoot {}
}
