package dev.emberfen.game.content;

import dev.emberfen.elements.field.Hit;

/** What a thing does of its own accord, with the numbers that tune it. Speeds are in tiles a second. */
public sealed interface Behaviour {
    /** Does nothing. */
    record Inert() implements Behaviour {}

    /** Obeys the player. */
    record Hero(float walk, float carrying, float range, float throwRange, Hit strike) implements Behaviour {}

    /** Ambles about within {@code roam} tiles of home. */
    record Graze(float walk, int roam) implements Behaviour {}

    /** Goes with the wind, tile by tile. */
    record Drift(float speed) implements Behaviour {}

    /** Wins the level when the hero reaches it. */
    record Exit() implements Behaviour {}

    default boolean walks() {
        return this instanceof Hero || this instanceof Graze;
    }
}
