package dev.emberfen.elements.field;

/**
 * Lets a thing feel one element.
 *
 * @param gain what a property's amount is multiplied by; hits are taken as they come
 * @param range properties from further away are ignored; hits are not
 */
public record Sensor(Element element, int gain, float range) {
    public Sensor {
        if (gain < 0 || !(range >= 0)) {
            throw new IllegalArgumentException("a sensor's gain and range must be 0 or more");
        }
    }

    /** A sensor that feels everything that reaches it. */
    public Sensor(Element element) {
        this(element, 1, Float.POSITIVE_INFINITY);
    }
}
