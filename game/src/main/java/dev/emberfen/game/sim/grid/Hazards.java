package dev.emberfen.game.sim.grid;

import dev.emberfen.elements.Relaying;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Property;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Hits;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;

/** Finds the places that are dangerous to a walker, from what nearby things give off and what the rules make of that. */
public final class Hazards {

    /** The extra distance that a walker keeps from harm. */
    public static final float MARGIN = 0.15f;

    private final World world;

    private final IdentityHashMap<ThingType, Vulnerability> vulnerabilities = new IdentityHashMap<>();

    public Hazards(World world) {
        this.world = world;
    }

    /** What standing at a point would do to the walker. */
    public Danger at(Thing walker, Vec3 at) {
        Vulnerability vulnerability = vulnerabilityOf(walker);
        int carried = walker.id() == world.heroId ? world.heroState().carried() : Thing.NONE;
        float range = vulnerability.furthest() + MARGIN;
        int tiles = vulnerability.searchTiles();
        int middleX = Math.round(at.x());
        int middleY = Math.round(at.z());
        Danger worst = isPassage(middleX, middleY) ? Danger.HINDERS : Danger.NONE;
        for (int y = middleY - tiles; y <= middleY + tiles; y++) {
            for (int x = middleX - tiles; x <= middleX + tiles; x++) {
                List<Thing> sources = world.things.on(x, y);
                for (int index = 0; index < sources.size(); index++) {
                    Thing source = sources.get(index);
                    if (source.id() == walker.id() || source.id() == carried) {
                        continue;
                    }
                    if (threatens(source, walker, at)) {
                        return Danger.HARMS;
                    }
                    if (GroundMath.distance(source.position(), at) <= range) {
                        Danger danger = from(source, vulnerability, at);
                        if (danger.compareTo(worst) > 0 && world.sight.clear(source.position(), at)) {
                            worst = danger;
                        }
                    }
                }
            }
        }
        return worst;
    }

    /** No walk should go through a door on its way to somewhere else. */
    private boolean isPassage(int x, int y) {
        return world.level.isRegion()
                && world.things.on(x, y).stream().anyMatch(thing -> thing.type().has(Behaviour.Passage.class));
    }

    private Vulnerability vulnerabilityOf(Thing walker) {
        Vulnerability vulnerability = vulnerabilities.get(walker.type());
        if (vulnerability == null) {
            vulnerability = new Vulnerability(world.level, walker.type());
            vulnerabilities.put(walker.type(), vulnerability);
        }
        return vulnerability;
    }

    /** The tiles, by {@link GridChanges#cell}, outside which nothing can harm the walker. It looks at every thing. */
    BitSet suspectCells(Thing walker) {
        Vulnerability vulnerability = vulnerabilityOf(walker);
        BitSet cells = new BitSet();
        for (Thing source : world.things.all()) {
            boolean acts = source.id() != walker.id() && !source.type().isInert();
            if (acts || mayHarm(source, vulnerability)) {
                int tiles = acts ? vulnerability.searchTiles() : (int) (vulnerability.furthest() + MARGIN + 0.5f);
                Tile middle = source.tile();
                for (int y = middle.y() - tiles; y <= middle.y() + tiles; y++) {
                    for (int x = middle.x() - tiles; x <= middle.x() + tiles; x++) {
                        cells.set(Math.max(0, world.things.changes().cell(x, y)));
                    }
                }
            }
        }
        return cells;
    }

    private boolean mayHarm(Thing source, Vulnerability walker) {
        List<Effect.Emit> emissions = world.emissions(source);
        for (int index = 0; index < emissions.size(); index++) {
            if (walker.to(emissions.get(index).property().dose()) == Danger.HARMS) {
                return true;
            }
        }
        return world.has(source, Effect.Offer.class) || world.has(source, Effect.Relay.class);
    }

    private Danger from(Thing source, Vulnerability walker, Vec3 at) {
        Vec3 offset = at.minus(source.position());
        float distance = offset.length() - MARGIN;
        Danger worst = Danger.NONE;
        List<Effect.Emit> emissions = world.emissions(source);
        for (int index = 0; index < emissions.size(); index++) {
            Property property = emissions.get(index).property();
            if (distance
                    <= walker.sensedWithin(
                            property.dose().element(), property.shape().reach())) {
                worst = worst.worse(walker.to(property.dose()));
            }
        }
        for (Effect.Offer offer : world.activeEffects(source, Effect.Offer.class)) {
            if (distance <= offer.reach()) {
                worst = worst.worse(walker.to(offer));
            }
        }
        if (source.type().continuousEffectTypes().contains(Effect.Relay.class)) {
            for (Relaying relaying : world.elements.relaying(source.handle())) {
                if (distance <= walker.sensedWithin(relaying.element(), relaying.reach())) {
                    worst = worst.worse(walker.to(new Dose(relaying.element(), relaying.amount())));
                }
            }
        }
        return worst == Danger.NONE && isInJet(source, walker, offset) ? Danger.HINDERS : worst;
    }

    /** A jet never bars a path, because a level may mean the hero to dash through it. */
    private static boolean isInJet(Thing source, Vulnerability walker, Vec3 offset) {
        if (!source.type().has(Behaviour.Emitter.class) || !source.isOn(Behaviour.Emitter.class)) {
            return false;
        }
        Hit hit = Hits.aimed(
                source.type().find(Behaviour.Emitter.class).orElseThrow().hit(), GroundMath.heading(source.facing()));
        return offset.length() <= hit.shape().reach() + MARGIN
                && hit.shape().covers(offset.x(), offset.y(), offset.z())
                && hit.doses().stream().anyMatch(dose -> walker.to(dose) != Danger.NONE);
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
        return world.emissions(thing).stream()
                .anyMatch(emit -> emit.property().dose().element().equals(element));
    }
}
