package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Property;
import dev.emberfen.elements.field.Sensor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sensors and properties that all things of one kind share, laid out by the world's element numbers. */
public final class Rig {
    /** Which properties are switched on is kept in the bits of one int. */
    public static final int MAX_PROPERTIES = Integer.SIZE;

    private final @Nullable Sensor[] sensorByElement;
    private final Property[] properties;
    private final int[] propertyElements;
    private final boolean senses;

    public Rig(List<Element> elements, List<Sensor> sensors, List<Property> properties) {
        if (properties.size() > MAX_PROPERTIES) {
            throw new IllegalArgumentException("a kind may have at most " + MAX_PROPERTIES + " properties");
        }
        sensorByElement = new Sensor[elements.size()];
        for (Sensor sensor : sensors) {
            sensorByElement[numberOf(sensor.element(), elements)] = sensor;
        }
        this.senses = !sensors.isEmpty();
        this.properties = properties.toArray(Property[]::new);
        propertyElements = properties.stream()
                .mapToInt(property -> numberOf(property.dose().element(), elements))
                .toArray();
    }

    public static int numberOf(Element element, List<Element> elements) {
        int number = elements.indexOf(element);
        if (number < 0) {
            throw new IllegalArgumentException("this world was made without the element " + element.name());
        }
        return number;
    }

    public @Nullable Sensor sensor(int element) {
        return sensorByElement[element];
    }

    boolean senses() {
        return senses;
    }

    int propertyCount() {
        return properties.length;
    }

    Property property(int index) {
        return properties[index];
    }

    int elementOf(int property) {
        return propertyElements[property];
    }
}
