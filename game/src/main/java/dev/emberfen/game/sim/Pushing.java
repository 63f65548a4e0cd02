package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Body;
import dev.emberfen.game.content.Direction;
import dev.emberfen.game.content.Tile;
import java.util.Optional;

/** Pushes a thing exactly one tile along the grid, with whatever is stacked on it. */
record Pushing(World world, Footing footing) {
    /** How squarely the hero must walk into a face. A diagonal, which is straight ahead on the screen, is enough. */
    private static final float SQUARELY = 0.6f;

    private static final float TOUCHING = 0.06f;
    private static final float SETTLED = 0.5f;

    /** A thing that the hero is walking into, and the way that it would go. */
    record Lean(Thing thing, Direction way) {}

    Optional<Lean> leanOf(Thing hero, Vec3 move) {
        for (Thing thing : world.things.around(hero.position(), 1)) {
            if (!thing.is(Body::pushable)
                    || !(thing.motion() instanceof Motion.Loose loose)
                    || loose.velocity().length() > SETTLED
                    || Math.abs(thing.position().y() - hero.position().y()) > Footing.STEP_UP) {
                continue;
            }
            Vec3 toward = Plane.between(hero.position(), thing.position());
            Direction way = Direction.nearest(toward.x(), toward.z());
            float along = toward.dot(way.vector());
            float aside = toward.minus(way.vector().times(along)).length();
            if (along <= thing.radius() + hero.radius() + TOUCHING
                    && aside < thing.radius()
                    && move.unit().dot(way.vector()) > SQUARELY) {
                return Optional.of(new Lean(thing, way));
            }
        }
        return Optional.empty();
    }

    /** Whether nothing solid is behind it. It may go over a ledge or into water. */
    boolean hasRoom(Lean lean) {
        Thing thing = lean.thing();
        Tile to = thing.tile().next(lean.way());
        float height = slideHeight(lean);
        if (footing.ground(to, to.centre(0)) > thing.position().y() + Footing.STEP_UP) {
            return false;
        }
        Vec3 end = to.centre(height);
        for (Thing other : world.things.around(end, 1)) {
            boolean inTheWay = other.id() != thing.id()
                    && other.is(body -> !body.passable() && body.form() != Body.Form.STAIRS)
                    && !(other.motion() instanceof Motion.Carried)
                    && other.top() > height + 0.1f
                    && other.position().y() < height + thing.height() - 0.1f;
            if (inTheWay && footing.outline(other).stream().anyMatch(part -> part.touches(end, thing.radius()))) {
                return false;
            }
        }
        return true;
    }

    /** Starts the slide, and returns where the thing will end. */
    Vec3 push(Lean lean) {
        Thing thing = lean.thing();
        Tile from = thing.tile();
        Vec3 to = from.next(lean.way()).centre(slideHeight(lean));
        world.wakeAbove(thing);
        for (Thing each : world.things.on(from.x(), from.y())) {
            if (each.id() == thing.id()
                    || (each.motion() instanceof Motion.Loose && each.position().y() > thing.top() - 0.1f)) {
                Vec3 end = to.plus(0, each.position().y() - thing.position().y(), 0);
                world.put(each.moved(
                        each.position(),
                        new Motion.Sliding(each.rotation(), end, each.rotation().squared(), Act.PUSH.ticks())));
            }
        }
        return to;
    }

    /** It rides up out of a ford, and over what fills a gap. */
    private float slideHeight(Lean lean) {
        Tile to = lean.thing().tile().next(lean.way());
        Vec3 from = lean.thing().position();
        float floor = footing.floor(to, to.centre(from.y()), world.hero());
        return floor <= from.y() + Footing.STEP_UP ? Math.max(from.y(), floor) : from.y();
    }
}
