package dev.emberfen.elements;

import dev.emberfen.elements.field.Shape;
import java.util.List;

/** A {@link Shape} as numbers, for snapshots and hashes: a tag for its type, and what it has beside its reach. */
record FlatShape(int tag, List<Float> extras) {
    static final int SPHERE = 0;
    static final int CONE = 1;

    static FlatShape of(Shape shape) {
        return shape.accept(new Shape.Visitor<FlatShape>() {
            @Override
            public FlatShape sphere(Shape.Sphere sphere) {
                return new FlatShape(SPHERE, List.of());
            }

            @Override
            public FlatShape cone(Shape.Cone cone) {
                return new FlatShape(
                        CONE,
                        List.of(cone.axis().x(), cone.axis().y(), cone.axis().z(), cone.degrees()));
            }
        });
    }
}
