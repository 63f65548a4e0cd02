package dev.emberfen.game.sim.motion;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;

/** Deals an impact to what a heavy thing is running into. */
public record Ramming(World world, Footing footing) {
    private static final float MIN_SPEED = 1.5f;

    /**
     * A hit takes up to two beats to have an effect, so it is dealt to what will be touched within {@code leadSeconds}.
     * A wall then breaks before it can stop the thing that broke it.
     */
    public void hitAhead(Thing rammer, Vec3 velocity, float leadSeconds, int level) {
        if (velocity.length() < MIN_SPEED) {
            return;
        }
        Vec3 from = rammer.position();
        Vec3 soon = from.plus(velocity.times(leadSeconds));
        for (Thing other : world.things.around(from, 2)) {
            Vec3 toward = other.position().minus(from);
            boolean met = other.id() != rammer.id()
                    && other.type().senses(Elements.IMPACT)
                    && toward.dot(velocity.unit()) > 0.3f * toward.length()
                    && other.top() + 0.05f > Math.min(from.y(), soon.y())
                    && other.bottom() < Math.max(from.y(), soon.y()) + rammer.height() - 0.05f
                    && footing.outline(other).stream().anyMatch(part -> part.touches(soon, rammer.radius() - 0.03f));
            if (met && world.sight.clear(from, other.position())) {
                world.elements.hitOnly(
                        other.handle(), new Hit(0, new Dose(Elements.IMPACT, level)), from, rammer.handle());
            }
        }
    }
}
