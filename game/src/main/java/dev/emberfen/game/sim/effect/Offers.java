package dev.emberfen.game.sim.effect;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Shape;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.List;

/** Offers buffs on behalf of effects and skills: to a thing itself, or to everything in an area. */
public record Offers(World world) {
    private static final int EMITTER_SEARCH_TILES = 2;

    void from(Thing thing, Effect.Offer offer) {
        if (offer.reach() > 0) {
            toArea(offer, new Shape.Sphere(offer.reach()), thing.position(), thing.id());
        } else {
            to(thing, offer);
        }
    }

    /** Makes a skill's offer, if it has one, around the point where it has landed. */
    public void landed(Skill skill, Vec3 at) {
        skill.offer().ifPresent(offer -> toArea(offer, new Shape.Sphere(offer.reach()), at, world.heroId));
    }

    /** Offers it to all in sight that sense anything, but for the thing whose offer it is. */
    public void toArea(Effect.Offer offer, Shape area, Vec3 from, int source) {
        Area covered = new Area(new Hit(List.of(), area), from);
        for (Thing other : world.things.around(from, (int) area.reach() + 1)) {
            if (other.id() != source
                    && !other.type().sensors().isEmpty()
                    && covered.covers(world.sight, other.position())) {
                to(other, offer);
            }
        }
    }

    private void to(Thing thing, Effect.Offer offer) {
        if (offer.within() == null || isInsideEmission(thing, offer.within())) {
            world.elements.offer(thing.handle(), offer.buff());
        }
    }

    private boolean isInsideEmission(Thing thing, Element element) {
        Vec3 at = world.elements.position(thing.handle());
        for (Thing source : world.things.around(at, EMITTER_SEARCH_TILES)) {
            for (Effect.Emit emit : world.emissions(source)) {
                Shape shape = emit.property().shape();
                if (source.id() != thing.id()
                        && emit.property().dose().element().equals(element)
                        && new Area(new Hit(List.of(), shape), source.position()).covers(world.sight, at)) {
                    return true;
                }
            }
        }
        return false;
    }
}
