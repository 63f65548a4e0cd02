package dev.emberfen.elements.field;

/** Gives off a dose in every beat, to each sensor within its shape that it can see. */
public record Property(Dose dose, Shape shape) {
    /** A property that fills a sphere. */
    public Property(Element element, int amount, float reach) {
        this(new Dose(element, amount), new Shape.Sphere(reach));
    }
}
