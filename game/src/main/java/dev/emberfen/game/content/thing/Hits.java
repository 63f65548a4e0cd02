package dev.emberfen.game.content.thing;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Shape;

/** Helpers that aim or resize a hit at the moment when it is used. */
public final class Hits {
    private Hits() {}

    /** Points the hit's cone along {@code way}, and makes its wind blow horizontally in that direction. */
    public static Hit aimed(Hit hit, Vec3 way) {
        Vec3 horizontal = new Vec3(way.x(), 0, way.z());
        return new Hit(
                hit.doses().stream()
                        .map(dose -> dose.element().equals(Elements.WIND)
                                        && dose.direction().length() == 0
                                ? new Dose(dose.element(), dose.amount(), horizontal)
                                : dose)
                        .toList(),
                hit.shape() instanceof Shape.Cone cone && way.length() > 0
                        ? new Shape.Cone(cone.reach(), way, cone.degrees())
                        : hit.shape());
    }

    public static Hit withReach(Hit hit, float reach) {
        return new Hit(
                hit.doses(),
                hit.shape() instanceof Shape.Cone cone
                        ? new Shape.Cone(reach, cone.axis(), cone.degrees())
                        : new Shape.Sphere(reach));
    }
}
