package dev.emberfen.game.content;

import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.field.Band;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import java.util.List;

/** A band by its name in {@code things.yaml}. A level of impact includes the levels above it. */
public record Feeling(Element element, Band band) {
    public static List<Feeling> all() {
        return Rules.ELEMENTS.stream()
                .flatMap(element -> element.bands().stream()
                        .filter(band -> !band.contains(0))
                        .map(band -> new Feeling(element, element.equals(Elements.IMPACT) ? band.orMore() : band)))
                .toList();
    }

    /** The names of the feelings that begin with this change. */
    public static List<String> enteredBy(Event.BandChanged change) {
        return all().stream()
                .filter(feeling -> feeling.element.name().equals(change.element()))
                .filter(feeling -> feeling.covers(change.to()) && !feeling.covers(change.from()))
                .map(feeling -> feeling.band.name())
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
