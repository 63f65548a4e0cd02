package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Property;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.field.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sensors and properties of one kind of thing, in arrays by the world's element indices. */
public final class SensorLayout {
    /** Which properties are switched on is kept in the bits of one int. */
    public static final int MAX_PROPERTIES = Integer.SIZE;

    /** A property, with the values that the inner loop needs computed once. */
    record Emitter(int element, int amount, boolean directed, Dose dose, Shape shape) {}

    private final @Nullable Sensor[] sensorByElement;
    private final int[] gains;
    private final int[] sensedElements;
    private final Emitter[] emitters;
    private final float longestReach;

    public SensorLayout(List<Element> elements, List<Sensor> sensors, List<Property> properties) {
        if (properties.size() > MAX_PROPERTIES) {
            throw new IllegalArgumentException("a kind may have at most " + MAX_PROPERTIES + " properties");
        }
        sensorByElement = new Sensor[elements.size()];
        gains = new int[elements.size()];
        for (Sensor sensor : sensors) {
            sensorByElement[elementIndex(sensor.element(), elements)] = sensor;
            gains[elementIndex(sensor.element(), elements)] = sensor.gain();
        }
        sensedElements = sensors.stream()
                .mapToInt(sensor -> elementIndex(sensor.element(), elements))
                .distinct()
                .sorted()
                .toArray();
        emitters = properties.stream()
                .map(each -> new Emitter(
                        elementIndex(each.dose().element(), elements),
                        each.dose().amount(),
                        each.dose().element().directed(),
                        each.dose(),
                        each.shape()))
                .toArray(Emitter[]::new);
        longestReach = properties.stream().map(each -> each.shape().reach()).reduce(0f, Math::max);
    }

    public static int elementIndex(Element element, List<Element> elements) {
        for (int index = 0; index < elements.size(); index++) {
            // Most often it is the very same object, which saves comparing its bands.
            if (elements.get(index) == element) {
                return index;
            }
        }
        int number = elements.indexOf(element);
        if (number < 0) {
            throw new IllegalArgumentException("this world was made without the element " + element.name());
        }
        return number;
    }

    public @Nullable Sensor sensor(int element) {
        return sensorByElement[element];
    }

    /** The numbers of the elements that it senses, in order. Not to be changed. */
    public int[] sensedElements() {
        return sensedElements;
    }

    int gain(int element) {
        return gains[element];
    }

    Emitter emitter(int property) {
        return emitters[property];
    }

    float longestReach() {
        return longestReach;
    }
}
