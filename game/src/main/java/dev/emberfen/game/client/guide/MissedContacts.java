package dev.emberfen.game.client.guide;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Element;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;
import java.util.stream.DoubleStream;

/** Finds where a conductor looks as if it touches a neighbour, but is too far above or below it for anything to pass. */
public record MissedContacts(SimView sim) {
    /** A greater step is seen without help. */
    private static final float MAX_STEP = 1.5f * Terrain.STEP;

    /** The point between a thing, were it at a place, and each such neighbour, at the higher one's foot. */
    public List<Vec3> of(Thing thing, Vec3 at) {
        if (!sim.has(thing) || thing.model().isEmpty()) {
            return List.of();
        }
        return sim.relays(thing).stream()
                .flatMap(relay -> sim.around(at, 1).stream()
                        .filter(other -> other.id() != thing.id() && isMissed(relay, at, other)))
                .map(Thing::position)
                .map(other -> GroundMath.atHeight(GroundMath.lerp(at, other, 0.5f), Math.max(at.y(), other.y())))
                .distinct()
                .toList();
    }

    private boolean isMissed(Effect.Relay relay, Vec3 at, Thing other) {
        Vec3 apart = other.position().minus(at);
        return !other.model().isEmpty()
                && GroundMath.distance(at, other.position()) <= relay.reach()
                && apart.length() > relay.reach()
                && Math.abs(apart.y()) <= MAX_STEP
                && reaches(other, relay.element()).max().orElse(Double.MAX_VALUE) < apart.length();
    }

    /** How far a thing passes an element on, or gives it off. */
    private DoubleStream reaches(Thing thing, Element element) {
        return DoubleStream.concat(
                sim.relays(thing).stream()
                        .filter(relay -> relay.element().equals(element))
                        .mapToDouble(Effect.Relay::reach),
                sim.emissions(thing).stream()
                        .filter(given -> given.dose().element().equals(element))
                        .mapToDouble(given -> given.shape().reach()));
    }
}
