package dev.emberfen.elements.field;

import dev.emberfen.elements.core.Vec3;

/** An amount of one element. A directed element pushes along {@code direction}, or away from its source if zero. */
public record Dose(Element element, int amount, Vec3 direction) {
    public Dose {
        direction = direction.unit();
    }

    /** A dose with no direction of its own. */
    public Dose(Element element, int amount) {
        this(element, amount, Vec3.ZERO);
    }
}
