package dev.emberfen.game.solver.search;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.level.Target;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Consequences;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists the ways to cast a skill at a thing. Wind depends on the side that it comes from; all else is cast from near and far. */
final class CastMoves {
    /** What a skill can do to a type of thing. */
    private record Use(boolean matters, boolean makesFloor, boolean blows, boolean doesMore) {}

    private final SimView sim;
    private final IdentityHashMap<Skill, IdentityHashMap<ThingType, Use>> uses = new IdentityHashMap<>();

    CastMoves(SimView sim) {
        this.sim = sim;
    }

    void offer(Skill skill, Thing thing, Spots spots, Consumer<List<Step>> moves) {
        Use use = uses.computeIfAbsent(skill, any -> new IdentityHashMap<>())
                .computeIfAbsent(thing.type(), type -> useOf(skill, type));
        boolean bySide = (use.blows() || !use.doesMore()) && !thing.model().isEmpty();
        if (!use.matters() || !(use.doesMore() || bySide)) {
            return;
        }
        Vec3 at = thing.position();
        float range = skill.reach() + 0.6f;
        Predicate<Vec3> works = spot -> !Tile.at(spot).equals(thing.tile())
                && sim.aiming()
                        .reaches(
                                skill,
                                spot.plus(GroundMath.clampLength(
                                        GroundMath.between(spot, at), skill.reach() < 2 ? 0.6f : 0)),
                                at);
        if (spots.firstWithin(range, at, works) == null) {
            return;
        }
        // What walks will not be on this tile by the time that the hero is in range.
        Step cast = new Step.Use(Action.CAST, skill.name(), targetOf(thing));
        if (use.makesFloor()) {
            offerIceBridges(skill, thing, spots, moves);
        }
        if (use.doesMore()) {
            moves.accept(List.of(cast));
            Vec3 far = spots.firstWithin(range, at, spot -> GroundMath.distance(spot, at) > 2 && works.test(spot));
            if (far == null && !thing.model().isEmpty()) {
                far = spots.lastWithin(range, at, works);
            }
            if (far != null && !Tile.at(far).equals(sim.hero().tile())) {
                moves.accept(List.of(MoveGenerator.walk(Tile.at(far)), cast));
            }
        }
        if (bySide) {
            for (Direction way : Direction.ALL) {
                Vec3 best = null;
                float lowest = Float.POSITIVE_INFINITY;
                for (Vec3 spot : spots.all()) {
                    float distance = GroundMath.distance(spot, at);
                    if (distance <= range
                            && distance > 0
                            && Direction.nearest(at.x() - spot.x(), at.z() - spot.z()) == way) {
                        float straightness =
                                ((at.x() - spot.x()) * way.dx() + (at.z() - spot.z()) * way.dy()) / distance;
                        if (distance - 4 * straightness < lowest && works.test(spot)) {
                            lowest = distance - 4 * straightness;
                            best = spot;
                        }
                    }
                }
                if (best != null) {
                    moves.accept(List.of(MoveGenerator.walk(Tile.at(best)), cast));
                }
            }
        }
    }

    private Target targetOf(Thing thing) {
        Optional<String> name = thing.type().walks()
                        && thing.id() < sim.level().placements().size()
                ? Optional.ofNullable(sim.level().placements().get(thing.id()).id())
                : Optional.empty();
        return name.<Target>map(id -> new Target.Named(id, thing.id())).orElse(new Target.At(thing.tile()));
    }

    private Use useOf(Skill skill, ThingType type) {
        boolean flies = skill.skims();
        Consequences consequences = new Consequences(sim.level().rules().table(), type);
        return new Use(
                !type.sensors().isEmpty() && (flies || skill.affects(type)),
                type.continuousEffectTypes().contains(Effect.Floor.class)
                        && Stream.concat(
                                        skill.doses().stream().flatMap(consequences::of),
                                        skill.offer().stream().flatMap(offer -> consequences.ofOffer(offer.buff())))
                                .anyMatch(Effect.Floor.class::isInstance),
                skill.doses().stream().anyMatch(dose -> dose.element().equals(Elements.WIND)),
                skill.offer().isPresent()
                        || skill.doses().stream()
                                .anyMatch(dose -> !dose.element().equals(Elements.WIND)));
    }

    /** Freezing one tile of water opens nothing new, so a whole bridge to an unreached shore is a single move. */
    private void offerIceBridges(Skill skill, Thing water, Spots spots, Consumer<List<Step>> moves) {
        Terrain terrain = sim.level().terrain();
        for (Direction way : Direction.ALL) {
            if (spots.on(water.tile().next(way.opposite())) == null) {
                continue;
            }
            List<Step> casts = new ArrayList<>();
            Tile tile = water.tile();
            for (; terrain.ground(tile) == Ground.DEEP_WATER && spots.on(tile) == null; tile = tile.next(way)) {
                casts.add(new Step.Use(Action.CAST, skill.name(), new Target.At(tile)));
            }
            if (casts.size() > 1
                    && spots.on(tile) == null
                    && Math.abs(terrain.top(tile.x(), tile.y())
                                    - water.position().y())
                            < Terrain.STEP / 2) {
                moves.accept(casts);
            }
        }
    }
}
