package dev.emberfen.elements.field;

import dev.emberfen.elements.core.text.Names;
import java.util.List;

/** A physical quantity, such as temperature, that things give off and sense. {@link Elements} has the built-in ones. */
public interface Element {
    /** The name that events give it. */
    String name();

    /** Bands that cover every value once. A sensor starts at 0. */
    List<Band> bands();

    /**
     * A sensor's value after a beat, which must fit a {@code short}. With no intake it must reach 0 in the end, or the
     * sensor never sleeps.
     */
    int next(int value, Intake intake);

    /** Whether sensors also keep the direction in which they were pushed. */
    default boolean directed() {
        return false;
    }

    /** The band of this name. */
    default Band band(String name) {
        return bands().stream()
                .filter(band -> band.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(Names.unknown(
                        "band", name, bands().stream().map(Band::name).toList())));
    }

    /** The band that a value is in. */
    default Band bandOf(int value) {
        List<Band> bands = bands();
        for (int i = 0; i < bands.size(); i++) {
            if (bands.get(i).contains(value)) {
                return bands.get(i);
            }
        }
        throw new IllegalStateException("element " + name() + " has no band for the value " + value);
    }
}
