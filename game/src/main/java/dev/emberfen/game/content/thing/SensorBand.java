package dev.emberfen.game.content.thing;

import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.field.Band;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import java.util.List;

/** A band by its name in {@code things.yaml}. A level of impact includes the levels above it. */
public record SensorBand(Element element, Band band) {
    public static List<SensorBand> all() {
        return Rules.ELEMENTS.stream()
                .flatMap(element -> element.bands().stream()
                        .filter(band -> !band.contains(0))
                        .map(band -> new SensorBand(element, element.equals(Elements.IMPACT) ? band.orMore() : band)))
                .toList();
    }

    /** The names of the feelings that begin with this change. */
    public static List<String> enteredBy(Event.BandChanged change) {
        return all().stream()
                .filter(sensorBand -> sensorBand.element.name().equals(change.element()))
                .filter(sensorBand -> sensorBand.covers(change.to()) && !sensorBand.covers(change.from()))
                .map(sensorBand -> sensorBand.band.name())
                .toList();
    }

    /** Whether a sensor with this value feels it. */
    public boolean isFeltAt(int value) {
        return band.contains(value);
    }

    private boolean covers(String bandName) {
        return band.contains(element.band(bandName).from());
    }
}
