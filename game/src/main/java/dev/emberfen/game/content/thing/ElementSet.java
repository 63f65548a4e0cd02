package dev.emberfen.game.content.thing;

import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * The elements of a pack: the game's five, and then its own.
 *
 * @param styles one for each band that a sensor can enter
 * @param places where each element that a pack added is defined, by its name
 */
public record ElementSet(List<Element> all, List<ElementStyle> styles, Map<String, Place> places) {
    /** Every band but those in which sensors rest. */
    public List<SensorBand> bands() {
        return styles.stream().map(ElementStyle::band).toList();
    }

    /** The most striking element of a mix, by which the mix is drawn and heard. A mix of nothing is moving air. */
    public ElementStyle dominant(List<Dose> doses) {
        return doses.stream()
                .map(this::styleOf)
                .max(Comparator.comparingInt(ElementStyle::rank))
                .orElseGet(() -> styleOf(new Dose(Elements.WIND, 1)));
    }

    /** The style of the band that enough of this dose brings a sensor into. */
    public ElementStyle styleOf(Dose dose) {
        List<ElementStyle> own = styles.stream()
                .filter(style -> style.band().element().equals(dose.element()))
                .toList();
        return own.stream()
                .filter(style -> style.band().isReachedBy(dose))
                .reduce((lower, higher) -> higher)
                .orElse(own.get(0));
    }
}
