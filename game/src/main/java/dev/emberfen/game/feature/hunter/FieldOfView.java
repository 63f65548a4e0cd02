package dev.emberfen.game.feature.hunter;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.sim.grid.Vision;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Where a hunter would see the hero at one moment. The hunter looks with it, and its cone is drawn from it. */
public final class FieldOfView {
    private static final float MAX_HEIGHT_DIFFERENCE = 1.7f;
    /** An alerted hunter notices a hero this near, even behind it. */
    private static final float NEAR = 2;

    private final Vision vision;
    private final Thing thing;
    private final Hunter hunter;
    private final boolean alerted;
    private final double halfAngle;
    /** Found only once a point is in the cone, as it searches for clouds. */
    private @Nullable Predicate<Vec3> unhidden;

    public FieldOfView(Vision vision, Thing thing, Hunter hunter) {
        this.vision = vision;
        this.thing = thing;
        this.hunter = hunter;
        alerted = thing.state(HunterState.class).stance() != HunterState.Stance.PATROLLING;
        // Rounding must not leave a blind line behind one that sees all round.
        halfAngle = hunter.viewDegrees() >= 360 ? Double.MAX_VALUE : StrictMath.toRadians(hunter.viewDegrees() / 2);
    }

    /** Whether it would see a hero whose feet are here. */
    public boolean covers(Vec3 feet) {
        float distance = GroundMath.distance(thing.position(), feet);
        if (distance > hunter.sight()
                || Math.abs(feet.y() - thing.position().y()) > MAX_HEIGHT_DIFFERENCE
                || !((alerted && distance < NEAR) || angleAside(feet) <= halfAngle)) {
            return false;
        }
        if (unhidden == null) {
            unhidden = vision.unhiddenFrom(thing, hunter.sight());
        }
        return unhidden.test(feet);
    }

    /** False if it covers nothing within {@code radius} of a point, at any height. */
    public boolean mayCoverNear(Vec3 point, float radius) {
        float distance = GroundMath.distance(thing.position(), point);
        return distance <= hunter.sight() + radius
                && (distance <= radius + (alerted ? NEAR : 0)
                        || angleAside(point) <= halfAngle + StrictMath.asin(radius / distance));
    }

    private float angleAside(Vec3 point) {
        return Math.abs(GroundMath.turn(thing.facing(), GroundMath.angle(GroundMath.between(thing.position(), point))));
    }
}
