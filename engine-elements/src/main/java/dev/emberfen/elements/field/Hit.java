package dev.emberfen.elements.field;

import java.util.List;

/**
 * A one-off burst of elements, such as an explosion. It reaches each sensor within its shape that is in line of sight.
 */
public record Hit(List<Dose> doses, Shape shape) {
    public Hit {
        doses = List.copyOf(doses);
    }

    /** A hit that fills a sphere. */
    public Hit(float reach, Dose... doses) {
        this(List.of(doses), new Shape.Sphere(reach));
    }
}
