package dev.emberfen.game.sim.effect;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Shape;
import dev.emberfen.game.sim.state.LineOfSight;

/**
 * A hit at its place in the world. It covers what the element library would deliver it to.
 *
 * @param overLedge whether it also gets over the edge of one ledge, as the hero's cone does
 */
public record Area(Hit hit, Vec3 at, boolean overLedge) {

    public Area(Hit hit, Vec3 at) {
        this(hit, at, false);
    }

    public boolean covers(LineOfSight sight, Vec3 point) {
        Vec3 offset = point.minus(at);
        Shape shape = hit.shape();
        return offset.length() <= shape.reach()
                && shape.covers(offset.x(), offset.y(), offset.z())
                && ((overLedge && offset.y() <= LineOfSight.ONE_LEDGE)
                        ? sight.reaches(at, point, shape.reach())
                        : sight.clear(at, point));
    }
}
