package dev.emberfen.game.sim.grid;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Property;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/** Finds the places that are dangerous to a walker, from what nearby things emit and how that affects it. */
public final class Hazards {
    private static final int SEARCH_TILES = 2;

    /** The extra distance that a walker keeps from harm. */
    public static final float MARGIN = 0.15f;

    private final World world;

    /** For each type of walker, the longest range at which it senses something harmful. */
    private final IdentityHashMap<ThingType, Float> dangerRange = new IdentityHashMap<>();

    public Hazards(World world) {
        this.world = world;
    }

    /** Whether standing at a point would give the walker a buff that hurts it or makes it panic. */
    boolean harms(Thing walker, Vec3 at) {
        float furthest = dangerRange.computeIfAbsent(walker.type(), Hazards::dangerRange) + MARGIN;
        for (Thing source : world.things.around(at, SEARCH_TILES)) {
            if (source.id() == walker.id()
                    || (walker.id() == world.heroId && world.heroState().carried() == source.id())) {
                continue;
            }
            if (threatens(source, walker, at)) {
                return true;
            }
            if (GroundMath.distance(source.position(), at) > furthest) {
                continue;
            }
            for (Effect.Emit emit : world.activeEffects(source, Effect.Emit.class)) {
                Property property = emit.property();
                float reach = Math.min(
                        property.shape().reach(),
                        rangeOf(walker, property.dose().element()));
                if (source.position().minus(at).length() <= reach + MARGIN
                        && isHarmful(walker.type(), property.dose())
                        && world.sight.clear(source.position(), at)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static float dangerRange(ThingType walker) {
        return walker.sensors().stream()
                .filter(sensor -> isHarmful(walker, new Dose(sensor.element(), 1))
                        || (sensor.element().equals(Elements.TEMPERATURE)
                                && isHarmful(walker, new Dose(sensor.element(), -1))))
                .map(Sensor::range)
                .reduce(0f, Math::max);
    }

    private boolean threatens(Thing source, Thing walker, Vec3 at) {
        List<Behaviour> behaviours = source.type().behaviours();
        for (int index = 0; index < behaviours.size(); index++) {
            if (world.systems.of(behaviours.get(index)).threatens(source, behaviours.get(index), walker, at)) {
                return true;
            }
        }
        return false;
    }

    /** Whether something on a tile is giving off an element. */
    public boolean emits(Tile tile, Element element) {
        return world.things.on(tile).stream().anyMatch(thing -> emits(thing, element));
    }

    public boolean emits(Thing thing, Element element) {
        return world.activeEffects(thing, Effect.Emit.class).stream()
                .anyMatch(emit -> emit.property().dose().element().equals(element));
    }

    private static float rangeOf(Thing walker, Element element) {
        return walker.type().sensors().stream()
                .filter(sensor -> sensor.element().equals(element))
                .map(Sensor::range)
                .findFirst()
                .orElse(0f);
    }

    private static boolean isHarmful(ThingType type, Dose dose) {
        return type.links().stream()
                .filter(link ->
                        link.element().equals(dose.element()) && (link.band().from() > 0) == (dose.amount() > 0))
                .flatMap(link -> Stream.of(Trigger.WHILE, Trigger.GAINS)
                        .flatMap(trigger -> type.effects(trigger, link.buff()).stream()))
                .anyMatch(effect -> effect instanceof Effect.Damage || effect instanceof Effect.Panic);
    }
}
