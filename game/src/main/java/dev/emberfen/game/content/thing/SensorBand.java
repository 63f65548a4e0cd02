package dev.emberfen.game.content.thing;

import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.field.Band;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import java.util.List;

/** A named range of one element's sensor values, such as "hot". An impact band includes all stronger impacts. */
public record SensorBand(Element element, Band band) {
    /** An element's bands from low to high, but for the one in which a sensor rests. */
    public static List<SensorBand> allOf(Element element) {
        return element.bands().stream()
                .filter(band -> !band.contains(0))
                .map(band -> new SensorBand(element, element.equals(Elements.IMPACT) ? band.orMore() : band))
                .toList();
    }

    /** Whether a sensor value lies in this band. */
    public boolean isFeltAt(int value) {
        return band.contains(value);
    }

    /** Whether this dose, given for long enough, brings a sensor into the band. Impacts do not add up. */
    public boolean isReachedBy(Dose dose) {
        return element.equals(dose.element())
                && (element.equals(Elements.IMPACT)
                        ? band.contains(dose.amount())
                        : dose.amount() != 0 && (band.from() > 0) == (dose.amount() > 0));
    }

    boolean isEnteredBy(Event.BandChanged change) {
        return covers(change.to()) && !covers(change.from());
    }

    private boolean covers(String bandName) {
        return band.contains(element.band(bandName).from());
    }
}
