package dev.emberfen.game.content.thing;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Property;
import dev.emberfen.game.content.yaml.NameRef;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that a buff or a sensor band does to a thing, as listed under a {@link Trigger} in {@code things.yaml}. */
public sealed interface Effect {
    /** One constant for each record, so that code can use an exhaustive switch. */
    enum Kind {
        EMIT,
        FRICTION,
        STILL,
        DETAINS,
        HIDES,
        FLOOR,
        SIGNAL,
        BLOWN,
        CARRY,
        PANIC,
        DAMAGE,
        DELIVER,
        OFFER,
        REMOVE,
        BECOME,
        SPAWN,
        SHOVE,
        WEAR,
        RELAY,
        SPEED,
        HEAL,
        SOUND
    }

    Kind kind();

    /** Gives off an element. */
    record Emit(Property property) implements Effect {
        @Override
        public Kind kind() {
            return Kind.EMIT;
        }
    }

    /** Passes on to its neighbours the element that it receives. */
    record Relay(Element element, float reach) implements Effect {
        @Override
        public Kind kind() {
            return Kind.RELAY;
        }
    }

    /** Multiplies a walker's speed. */
    record Speed(float factor) implements Effect {
        public static final float SLOWEST = 0.1f;
        public static final float FASTEST = 3;

        @Override
        public Kind kind() {
            return Kind.SPEED;
        }
    }

    /** Gives back hearts: once, or under {@code while}, at once and again each second. */
    record Heal(int hearts) implements Effect {
        @Override
        public Kind kind() {
            return Kind.HEAL;
        }
    }

    /** Plays a sound, or under {@code while} loops it. */
    record Sound(NameRef sound) implements Effect {
        @Override
        public Kind kind() {
            return Kind.SOUND;
        }
    }

    /** Replaces the body's friction. */
    record Friction(float friction) implements Effect {
        @Override
        public Kind kind() {
            return Kind.FRICTION;
        }
    }

    /** Stops the thing's behaviour. */
    record Still() implements Effect {
        @Override
        public Kind kind() {
            return Kind.STILL;
        }
    }

    /** Keeps the hero from leaving. */
    record Detains() implements Effect {
        @Override
        public Kind kind() {
            return Kind.DETAINS;
        }
    }

    /** Keeps creatures from seeing past it, or what is near it. */
    record Hides() implements Effect {
        @Override
        public Kind kind() {
            return Kind.HIDES;
        }
    }

    /** Makes its tile a slippery floor, at its own height. */
    record Floor() implements Effect {
        @Override
        public Kind kind() {
            return Kind.FLOOR;
        }
    }

    /** Sends its signal: continuously under {@code while}, or else as a short pulse. */
    record Signal() implements Effect {
        @Override
        public Kind kind() {
            return Kind.SIGNAL;
        }
    }

    /** Moves it so many tiles with the wind, if it is no heavier than this or has lost its friction. */
    record Blown(int tiles, float mass) implements Effect {
        @Override
        public Kind kind() {
            return Kind.BLOWN;
        }
    }

    /** Delivers downwind those of the hit's elements that the thing is giving off. */
    record Carry(Hit hit) implements Effect {
        /** What goes downwind from a thing that gives off these doses; empty if none of them is carried. */
        public Optional<Hit> from(List<Dose> emitted, Vec3 downwind) {
            List<Dose> doses = hit.doses().stream()
                    .filter(dose -> emitted.stream()
                            .anyMatch(own ->
                                    own.element().equals(dose.element()) && (own.amount() > 0) == (dose.amount() > 0)))
                    .toList();
            return doses.isEmpty() ? Optional.empty() : Optional.of(Hits.aimed(new Hit(doses, hit.shape()), downwind));
        }

        @Override
        public Kind kind() {
            return Kind.CARRY;
        }
    }

    /** Sends a creature running to the nearest thing that gives off an element. */
    record Panic(float speed, Element seeks) implements Effect {
        @Override
        public Kind kind() {
            return Kind.PANIC;
        }
    }

    /** Takes hearts: once, or under {@code while}, at once and again each second. */
    record Damage(int hearts) implements Effect {
        @Override
        public Kind kind() {
            return Kind.DAMAGE;
        }
    }

    /** Delivers a hit from the thing. */
    record Deliver(Hit hit) implements Effect {
        @Override
        public Kind kind() {
            return Kind.DELIVER;
        }
    }

    /**
     * Offers a buff to the thing itself; if an element is named, only while something is giving that off where it is.
     *
     * @param reach if above 0, it is offered to the things around that sense anything, and not to the thing itself
     */
    record Offer(String buff, @Nullable Element within, float reach) implements Effect {
        @Override
        public Kind kind() {
            return Kind.OFFER;
        }
    }

    /** Takes the thing out of the world, unless it holds one of these buffs. One that fades leaves no debris. */
    record Remove(List<String> unless, boolean fades) implements Effect {
        @Override
        public Kind kind() {
            return Kind.REMOVE;
        }
    }

    /** Replaces the thing with another. */
    record Become(String thing) implements Effect {
        @Override
        public Kind kind() {
            return Kind.BECOME;
        }
    }

    /** Puts another thing on the ground beneath it. */
    record Spawn(String thing) implements Effect {
        @Override
        public Kind kind() {
            return Kind.SPAWN;
        }
    }

    /** Throws a loose thing away from the impact that it feels, with this momentum. */
    record Shove(float momentum) implements Effect {
        @Override
        public Kind kind() {
            return Kind.SHOVE;
        }
    }

    /** Changes how the thing looks. */
    record Wear(String model) implements Effect {
        @Override
        public Kind kind() {
            return Kind.WEAR;
        }
    }
}
