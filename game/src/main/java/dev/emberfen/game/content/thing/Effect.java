package dev.emberfen.game.content.thing;

import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Property;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The closed vocabulary of what a buff or a band can do to a thing. */
public sealed interface Effect {
    /** Gives off an element. */
    record Emit(Property property) implements Effect {}

    /** Replaces the body's friction. */
    record Friction(float friction) implements Effect {}

    /** Stops the thing's behaviour. */
    record Still() implements Effect {}

    /** Keeps the hero from leaving. */
    record Detains() implements Effect {}

    /** Keeps creatures from seeing past it, or what is near it. */
    record Hides() implements Effect {}

    /** Makes its tile a slippery floor, at its own height. */
    record Floor() implements Effect {}

    /** Sends its signal: under {@code while} for as long as that, or else for a moment. */
    record Signal() implements Effect {}

    /** Moves it so many tiles with the wind, if it is no heavier than this or has lost its friction. */
    record Blown(int tiles, float mass) implements Effect {}

    /** Delivers downwind those of the hit's elements that the thing is giving off. */
    record Carry(Hit hit) implements Effect {}

    /** Sends a creature running to the nearest thing that gives off an element. */
    record Panic(float speed, Element seeks) implements Effect {}

    /** Takes hearts: once, or under {@code while}, at once and again each second. */
    record Damage(int hearts) implements Effect {}

    /** Delivers a hit from the thing. */
    record Deliver(Hit hit) implements Effect {}

    /**
     * Offers a buff to the thing itself; if an element is named, only while something is giving that off where it is.
     *
     * @param reach if above 0, it is offered to the things around that sense anything, and not to the thing itself
     */
    record Offer(String buff, @Nullable Element within, float reach) implements Effect {}

    /** Takes the thing out of the world, unless it holds one of these buffs. */
    record Remove(List<String> unless) implements Effect {}

    /** Replaces the thing with another. */
    record Become(String thing) implements Effect {}

    /** Puts another thing on the ground beneath it. */
    record Spawn(String thing) implements Effect {}

    /** Throws a loose thing away from the impact that it feels, with this momentum. */
    record Shove(float momentum) implements Effect {}

    /** Changes how the thing looks. */
    record Wear(String model) implements Effect {}
}
