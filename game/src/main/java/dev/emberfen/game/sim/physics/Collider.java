package dev.emberfen.game.sim.physics;

/** A collision shape for Bullet, centred on its body. Equal colliders share one native shape. */
public sealed interface Collider {
    /** One constant per record, so that a switch over them is checked for completeness. */
    enum Kind {
        BOX,
        CYLINDER,
        BALL,
        CAPSULE,
        WEDGE
    }

    Kind kind();

    record Box(float width, float height, float depth) implements Collider {
        @Override
        public Kind kind() {
            return Kind.BOX;
        }
    }

    record Cylinder(float width, float height) implements Collider {
        @Override
        public Kind kind() {
            return Kind.CYLINDER;
        }
    }

    record Ball(float width) implements Collider {
        @Override
        public Kind kind() {
            return Kind.BALL;
        }
    }

    /** A creature: rounded on top, so that nothing comes to rest on it. */
    record Capsule(float width, float height) implements Collider {
        @Override
        public Kind kind() {
            return Kind.CAPSULE;
        }
    }

    /** One tile of ramp that rises toward +z. */
    record Wedge(float height) implements Collider {
        @Override
        public Kind kind() {
            return Kind.WEDGE;
        }
    }
}
