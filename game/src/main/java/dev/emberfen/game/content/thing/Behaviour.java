package dev.emberfen.game.content.thing;

import dev.emberfen.elements.field.Hit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a thing does of its own accord, with the numbers that tune it. Speeds are in tiles a second. */
public sealed interface Behaviour {
    /** Does nothing. */
    record Inert() implements Behaviour {}

    /** Obeys the player. */
    record Hero(float walk, float carrying, float range, float throwRange, Hit strike) implements Behaviour {}

    /** Ambles about within {@code roam} tiles of home. */
    record Graze(float walk, int roam) implements Behaviour {}

    /**
     * Patrols, and goes for the hero on sight.
     *
     * @param view the width of its gaze, in degrees
     * @param thinks seconds between thoughts, and so for how long it follows a hero that it has lost
     * @param touch the hearts that its touch takes
     * @param charge how it attacks; with none it gives chase
     */
    record Hunt(
            float walk,
            float chase,
            float sight,
            float view,
            float thinks,
            int touch,
            @Nullable Charge charge) implements Behaviour {}

    /** A straight run, after a warning of {@code windUp} seconds. */
    record Charge(float windUp, float distance, float speed, int impact) {}

    /** Goes with the wind, tile by tile. */
    record Drift(float speed, int tiles) implements Behaviour {}

    /**
     * What a skill sends off.
     *
     * @param trail delivered in every beat of the flight
     * @param burst delivered at what it was aimed at or meets first; with none it flies its whole way
     * @param takes the states that it is offered by the things that it passes through
     */
    record Fly(float speed, @Nullable Hit trail, @Nullable Hit burst, List<String> takes) implements Behaviour {}

    /** Falls or is flung in a round of the arcade, and does what its row of {@code props.csv} says. */
    record Prop() implements Behaviour {}

    /**
     * Makes its level a round of the arcade.
     *
     * @param clock the seconds that the round lasts; 0 for as long as the hero does
     * @param ceiling its height above the floor
     * @param jitter the share by which a value in play may differ from its table's
     * @param haste how many times as fast a hastened hero walks
     */
    record Weather(float clock, float ceiling, float jitter, float haste, Gusts gusts) implements Behaviour {}

    /** Each is a mean, in seconds but for {@code force}; {@code warning} is exact. */
    record Gusts(float every, float warning, float lasts, float force) {}

    /** Wins the level when the hero reaches it. */
    record Exit() implements Behaviour {}

    /** What stands in one place and is on or off. */
    sealed interface Machine extends Behaviour {}

    /** Sends while a creature, or a body of at least this mass, is on it. */
    record Plate(float mass) implements Machine {}

    /** Sends while its sensor is in a band, and for {@code hold} seconds after. */
    record Gauge(SensorBand sensorBand, float hold) implements Machine {}

    /** A machine that a signal can power. */
    sealed interface Receiver extends Machine {}

    /** Sinks into the ground while powered. */
    record Gate() implements Receiver {}

    /** Goes to its other height while powered. */
    record Lift(float speed) implements Receiver {}

    /** Delivers a hit in every beat; a cone points the way that it faces. */
    record Spout(Hit hit) implements Receiver {}

    /** Throws a new thing the way that it faces. */
    record Launch(String thing, float every, float reach) implements Receiver {}

    /** Fills the tiles within its reach with a thing, whenever some have lacked it for {@code every} seconds. */
    record Grow(String thing, float every, float reach) implements Receiver {}

    default boolean walks() {
        return this instanceof Hero || this instanceof Graze || this instanceof Hunt;
    }
}
