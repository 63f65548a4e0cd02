package dev.emberfen.elements;

import dev.emberfen.elements.field.Band;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import java.util.List;

/**
 * A rule that gives a thing a buff when its sensor is in a range, such as "burning when hot". The buff is offered on
 * entering the band, and again each second in it.
 */
public record Link(Element element, Band band, String buff) {
    /** The usual links: hot, cold, poisoned, soaked, any wind, and impact 2 or more. */
    public static final List<Link> USUAL = List.of(
            new Link(Elements.TEMPERATURE, Elements.TEMPERATURE.band("hot"), "burning"),
            new Link(Elements.TEMPERATURE, Elements.TEMPERATURE.band("cold"), "frozen"),
            new Link(Elements.POISON, Elements.POISON.band("poisoned"), "poisoned"),
            new Link(Elements.WATER, Elements.WATER.band("soaked"), "wet"),
            new Link(Elements.WIND, Elements.WIND.band("windy"), "gusted"),
            new Link(Elements.IMPACT, Elements.IMPACT.band("blow").orMore(), "struck"));

    public Link {
        if (band.contains(0)) {
            throw new IllegalArgumentException(
                    "the band " + band.name() + " contains 0, where a sensor rests, so it cannot have a link");
        }
    }
}
