package dev.emberfen.game.sim.physics;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Lets a behaviour's system take part in the physics step. A system that implements this is called in every tick. */
public interface PhysicsExtension {
    /** A box with an invisible ceiling and sides, which keeps loose bodies in. */
    record Enclosure(Vec3 low, Vec3 high) {}

    /** A frictionless body with a gravity of its own, whose Bullet body is kept for reuse. */
    record PooledBody(float mass, float gravity, boolean meetsCreatures) {}

    /** A thing touched {@code what} in the last step: a thing's id, {@link #GROUND} or {@link #CEILING}. */
    record Touch(int thing, int what) {
        public static final int GROUND = -1;
        public static final int CEILING = -2;
    }

    Optional<Enclosure> enclosure();

    /** The body to use for a thing, overriding the mass and friction of its own. */
    Optional<PooledBody> bodyOf(Thing thing);

    /** The force on a moving body in this step. */
    Optional<Vec3> forceOn(Thing thing);

    /** Called after the step. The touches are costly, so they are found on demand. They omit an enclosure's sides. */
    void afterStep(Supplier<List<Touch>> touches);
}
