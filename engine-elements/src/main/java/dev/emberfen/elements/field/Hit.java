package dev.emberfen.elements.field;

import java.util.List;

/** Gives any mix of elements once, to each sensor within its shape that it can see. */
public record Hit(List<Dose> doses, Shape shape) {
    public Hit {
        doses = List.copyOf(doses);
    }

    /** A hit that fills a sphere. */
    public Hit(float reach, Dose... doses) {
        this(List.of(doses), new Shape.Sphere(reach));
    }
}
