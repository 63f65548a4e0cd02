package dev.emberfen.game.sim.state;

import dev.emberfen.elements.core.Vec3;
import org.jspecify.annotations.Nullable;

/** What moves a thing, and the state of that movement. */
public sealed interface Motion {
    /** One constant per record, so that a switch over them is checked for completeness. */
    enum Kind {
        FIXED,
        FALLING,
        WALKING,
        LOOSE,
        SLIDING,
        FLYING,
        CARRIED
    }

    Kind kind();

    /** Stays where it is. */
    record Fixed() implements Motion {
        @Override
        public Kind kind() {
            return Kind.FIXED;
        }
    }

    /** A fixed thing that has lost its support, on its way straight down. */
    record Falling(float speed) implements Motion {
        @Override
        public Kind kind() {
            return Kind.FALLING;
        }
    }

    /** Walks by itself, as the hero and creatures do. */
    record Walking(Vec3 velocity) implements Motion {
        @Override
        public Kind kind() {
            return Kind.WALKING;
        }

        // Written out for speed, as Vec3's are.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Walking that && velocity.equals(that.velocity);
        }

        @Override
        public int hashCode() {
            return velocity.hashCode();
        }
    }

    /**
     * A rigid body that Bullet moves.
     *
     * @param coasting whether it is sliding or rolling along a line of the grid, and will end in the middle of a tile
     */
    record Loose(Rotation rotation, Vec3 velocity, Vec3 spin, float restSeconds, boolean asleep, boolean coasting)
            implements Motion {
        @Override
        public Kind kind() {
            return Kind.LOOSE;
        }

        public static Loose released(Rotation rotation) {
            return thrown(rotation, Vec3.ZERO, Vec3.ZERO);
        }

        public static Loose thrown(Rotation rotation, Vec3 velocity, Vec3 spin) {
            return new Loose(rotation, velocity, spin, 0, false, false);
        }
    }

    /** Sliding to an exact position, without physics. */
    record Sliding(Rotation rotation, Vec3 to, Rotation endRotation, int ticksLeft, SlideCause cause)
            implements Motion {
        @Override
        public Kind kind() {
            return Kind.SLIDING;
        }
    }

    /** Fired by a skill toward a point, or homing on the thing {@code target} if that is not {@link Thing#NONE}. */
    record Flying(Vec3 to, int target) implements Motion {
        @Override
        public Kind kind() {
            return Kind.FLYING;
        }
    }

    /** In the hero's hands. */
    record Carried() implements Motion {
        @Override
        public Kind kind() {
            return Kind.CARRIED;
        }
    }
}
