package dev.emberfen.game.sim.hero;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.grid.Clearance;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.motion.SlideSystem;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SlideCause;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.Optional;

/** Pushes a thing exactly one tile along the grid, with whatever is stacked on it. */
public record Pushing(World world, Clearance clearance, SlideSystem slides) {
    /** How squarely the hero must walk into a face. A diagonal, which is straight ahead on the screen, is enough. */
    public static final float MIN_ALIGNMENT = 0.6f;

    private static final float CONTACT_MARGIN = 0.06f;
    private static final float MAX_PUSHABLE_SPEED = 0.5f;

    /** A thing that the hero is walking into, and the direction in which it would be pushed. */
    record Lean(Thing thing, Direction way) {}

    Optional<Lean> leanOf(Thing hero, Vec3 move) {
        for (Thing thing : world.things.around(hero.position(), 1)) {
            if (!thing.is(Body::pushable)
                    || !(thing.motion() instanceof Motion.Loose loose)
                    || loose.velocity().length() > MAX_PUSHABLE_SPEED
                    || Math.abs(thing.position().y() - hero.position().y()) > Footing.STEP_UP) {
                continue;
            }
            Vec3 toward = GroundMath.between(hero.position(), thing.position());
            Direction way = Direction.nearest(toward.x(), toward.z());
            float along = toward.dot(way.vector());
            float aside = toward.minus(way.vector().times(along)).length();
            if (along <= thing.radius() + hero.radius() + CONTACT_MARGIN
                    && aside < thing.radius()
                    && move.unit().dot(way.vector()) > MIN_ALIGNMENT) {
                return Optional.of(new Lean(thing, way));
            }
        }
        return Optional.empty();
    }

    /** Whether nothing solid is behind it. It may go over a ledge or into water. */
    boolean hasRoom(Lean lean) {
        return clearance.hasRoom(lean.thing(), lean.thing().tile().next(lean.way()));
    }

    /** Starts the slide, and returns where the thing will end. */
    Vec3 push(Lean lean) {
        return slides.start(
                lean.thing(),
                lean.thing().tile().next(lean.way()),
                HeroActivity.PUSH.ticks(),
                new SlideCause.Pushed(lean.way()));
    }
}
