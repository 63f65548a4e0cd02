package dev.emberfen.game.content.thing;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Shape;

/** Hits that are pointed or sized only when they are used. */
public final class Hits {
    private Hits() {}

    /** With its cone along {@code way}, and its wind blowing level in that direction. */
    public static Hit aimed(Hit hit, Vec3 way) {
        Vec3 level = new Vec3(way.x(), 0, way.z());
        return new Hit(
                hit.doses().stream()
                        .map(dose -> dose.element().equals(Elements.WIND)
                                        && dose.direction().length() == 0
                                ? new Dose(dose.element(), dose.amount(), level)
                                : dose)
                        .toList(),
                hit.shape() instanceof Shape.Cone cone && way.length() > 0
                        ? new Shape.Cone(cone.reach(), way, cone.degrees())
                        : hit.shape());
    }

    public static Hit reaching(Hit hit, float reach) {
        return new Hit(
                hit.doses(),
                hit.shape() instanceof Shape.Cone cone
                        ? new Shape.Cone(reach, cone.axis(), cone.degrees())
                        : new Shape.Sphere(reach));
    }
}
