package dev.emberfen.game.content.thing;

import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.field.Band;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import java.util.List;

/** A named range of one element's sensor values, such as "hot". An impact band includes all stronger impacts. */
public record SensorBand(Element element, Band band) {
    public static List<SensorBand> all() {
        return Rules.ELEMENTS.stream()
                .flatMap(element -> element.bands().stream()
                        .filter(band -> !band.contains(0))
                        .map(band -> new SensorBand(element, element.equals(Elements.IMPACT) ? band.orMore() : band)))
                .toList();
    }

    /** The names of the bands that a sensor enters with this change. */
    public static List<String> enteredBy(Event.BandChanged change) {
        return all().stream()
                .filter(sensorBand -> sensorBand.element.name().equals(change.element()))
                .filter(sensorBand -> sensorBand.covers(change.to()) && !sensorBand.covers(change.from()))
                .map(sensorBand -> sensorBand.band.name())
                .toList();
    }

    /** Whether a sensor value lies in this band. */
    public boolean isFeltAt(int value) {
        return band.contains(value);
    }

    private boolean covers(String bandName) {
        return band.contains(element.band(bandName).from());
    }
}
