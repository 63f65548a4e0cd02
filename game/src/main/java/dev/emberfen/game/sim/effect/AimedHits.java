package dev.emberfen.game.sim.effect;

import dev.emberfen.elements.Link;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Shape;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;

/** Delivers hits that have a direction. A cone also hits the air above it, so that wind deflects things flying over. */
public record AimedHits(World world) {
    private static final float HEADROOM = 2.5f;
    /** A thing in flight crosses a narrow cone between two beats, so the cone counts as at least this wide. */
    private static final float MIN_HALF_WIDTH = 0.5f;

    public void deliver(Hit hit, Vec3 from, Thing source) {
        world.elements.hit(hit, from, source.handle());
        if (hit.shape() instanceof Shape.Cone cone) {
            world.things.forEachActive(thing -> {
                if (thing.motion() instanceof Motion.Loose && isAbove(cone, from, thing.position())) {
                    world.elements.hitOnly(thing.handle(), hit, from, source.handle());
                }
            });
        }
    }

    /**
     * Delivers a cast's hit, which gets over the edge of a ledge. A thing that already senses the element, as in steam, would notice no change, so its
     * instant buffs are offered again.
     */
    public void deliverOnce(Hit hit, Vec3 from, Thing source) {
        deliver(hit, from, source);
        for (Thing thing : world.things.around(from, (int) hit.shape().reach() + 1)) {
            if (thing.id() != source.id() && new Area(hit, from, true).covers(world.sight, thing.position())) {
                if (!world.sight.clear(from, thing.position())) {
                    world.elements.hitOnly(thing.handle(), hit, from, source.handle());
                }
                thing.type().links().stream()
                        .filter(link -> isAlreadyFelt(link, thing, hit))
                        .forEach(link -> world.elements.offer(thing.handle(), link.buff()));
            }
        }
    }

    private boolean isAlreadyFelt(Link link, Thing thing, Hit hit) {
        return hit.doses().stream().anyMatch(dose -> dose.element().equals(link.element()))
                && world.level.rules().table().buff(link.buff()).type() == Buff.Type.INSTANT
                && world.elements.value(thing.handle(), link.element())
                        >= link.band().from();
    }

    private boolean isAbove(Shape.Cone cone, Vec3 from, Vec3 point) {
        Vec3 offset = point.minus(from);
        Vec3 horizontal = GroundMath.between(from, point);
        Vec3 axis = GroundMath.atHeight(cone.axis(), 0).unit();
        float along = horizontal.dot(axis);
        boolean inLane = along > 0 && horizontal.minus(axis.times(along)).length() < MIN_HALF_WIDTH;
        boolean covered = offset.length() <= cone.reach() && cone.covers(offset.x(), offset.y(), offset.z());
        return !covered
                && offset.y() > 0.1f
                && offset.y() < HEADROOM
                && horizontal.length() <= cone.reach()
                && (inLane || cone.covers(horizontal.x(), 0, horizontal.z()))
                && world.sight.clear(from, GroundMath.atHeight(point, from.y()));
    }
}
