package dev.emberfen.elements.field;

/**
 * A continuous source of an element, such as a fire's heat. In every beat it gives its dose to each sensor within its
 * shape that is in line of sight.
 */
public record Property(Dose dose, Shape shape) {
    /** A property that fills a sphere. */
    public Property(Element element, int amount, float reach) {
        this(new Dose(element, amount), new Shape.Sphere(reach));
    }
}
