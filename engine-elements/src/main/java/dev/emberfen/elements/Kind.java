package dev.emberfen.elements;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Property;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.field.Shape;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Defines a type of thing, such as grass: its traits, sensors, links and properties. A kind is immutable: each method
 * returns a new one. It names buffs as text, so one kind serves any table that has them. Make it once and add it many
 * times.
 */
public final class Kind {
    sealed interface Part {}

    record Trait(String buff) implements Part {}

    record Holds(String buff) implements Part {}

    record Lasts(String buff, int beats) implements Part {}

    record Senses(Sensor sensor) implements Part {}

    record Linked(Link link) implements Part {}

    record Emits(@Nullable String buff, Property property) implements Part {}

    record Delivers(String buff, Hit hit) implements Part {}

    record Relays(String buff, Element element, Shape.Sphere area) implements Part {}

    private final String name;
    private final List<Part> parts;

    private Kind(String name, List<Part> parts) {
        this.name = name;
        this.parts = parts;
    }

    /** A kind that senses nothing and gives off nothing. */
    public static Kind named(String name) {
        return new Kind(name, List.of());
    }

    /** The name that it was given. */
    public String name() {
        return name;
    }

    /** A trait that each thing has. */
    public Kind trait(String buff) {
        return with(new Trait(buff));
    }

    /** A state that each thing starts with, placed without reacting. */
    public Kind holds(String buff) {
        return with(new Holds(buff));
    }

    /** Overrides how long a state lasts; infinity is until it is used up. */
    public Kind lasts(String buff, double seconds) {
        return with(new Lasts(buff, Beats.of(seconds)));
    }

    /** A sensor with no link; it replaces an earlier one for the same element. */
    public Kind senses(Sensor sensor) {
        return with(new Senses(sensor));
    }

    /** A link, and a plain sensor for its element if there is no other. */
    public Kind link(Link link) {
        return with(new Linked(link));
    }

    /** A property that is always on. */
    public Kind emits(Property property) {
        return with(new Emits(null, property));
    }

    /** A property that is on while the buff is held. */
    public Kind emitsWhile(String buff, Property property) {
        return with(new Emits(buff, property));
    }

    /**
     * Conduction: while the state or trait is held, the thing passes on the strongest amount that its sensor receives, in
     * the next beat, to the sensors within reach and in sight. A thing with no sensor for the element relays nothing.
     */
    public Kind relaysWhile(String buff, Element element, float reach) {
        return with(new Relays(buff, element, new Shape.Sphere(reach)));
    }

    /** A hit that is delivered from the thing, in the next beat, whenever it gains the buff. */
    public Kind delivers(String buff, Hit hit) {
        return with(new Delivers(buff, hit));
    }

    <T extends Part> Stream<T> parts(Class<T> type) {
        return parts.stream().filter(type::isInstance).map(type::cast);
    }

    private Kind with(Part part) {
        return new Kind(name, Stream.concat(parts.stream(), Stream.of(part)).toList());
    }

    @Override
    public String toString() {
        return name;
    }
}
