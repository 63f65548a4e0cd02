package dev.emberfen.elements.field;

import dev.emberfen.elements.core.Vec3;

/** The space that a property or a hit fills around its source. */
public sealed interface Shape {
    /** How far it goes from its source. */
    float reach();

    /** Whether a point at this offset from the source, and within reach, is inside. */
    boolean covers(float dx, float dy, float dz);

    /** Calls the visitor's method for this type of shape, and returns its result. */
    <R> R accept(Visitor<R> visitor);

    /** Handles every type of shape. Unlike a chain of {@code instanceof}, it does not compile with one missing. */
    interface Visitor<R> {
        R sphere(Sphere shape);

        R cone(Cone shape);
    }

    /** Everything within reach. */
    record Sphere(float reach) implements Shape {
        public Sphere {
            checkReach(reach);
        }

        @Override
        public boolean covers(float dx, float dy, float dz) {
            return true;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.sphere(this);
        }
    }

    /** Everything within reach that lies in a cone around {@code axis}, {@code degrees} wide from edge to edge. */
    record Cone(float reach, Vec3 axis, float degrees) implements Shape {
        public Cone {
            checkReach(reach);
            if (axis.length() == 0 || !(degrees > 0 && degrees <= 360)) {
                throw new IllegalArgumentException("a cone needs an axis, and a width above 0 and up to 360 degrees");
            }
            axis = axis.unit();
        }

        @Override
        public boolean covers(float dx, float dy, float dz) {
            double along = (double) dx * axis.x() + (double) dy * axis.y() + (double) dz * axis.z();
            double distance = Math.sqrt((double) dx * dx + (double) dy * dy + (double) dz * dz);
            return along >= distance * (StrictMath.cos(StrictMath.toRadians(degrees / 2)) - 1e-6);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.cone(this);
        }
    }

    private static void checkReach(float reach) {
        if (!(reach >= 0 && Float.isFinite(reach))) {
            throw new IllegalArgumentException("a reach must be 0 or more and finite, not " + reach);
        }
    }
}
