package dev.emberfen.game.solver.search;

import dev.emberfen.elements.Link;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Consequences;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.SearchMoves;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.hero.Reach;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lists the moves that the search can try from the current state. It looks only at the world, never at a level's
 * scripts.
 */
public final class MoveGenerator {
    private static final Pattern TILE = Pattern.compile(" \\d+,\\d+");

    private final SimView sim;
    private final List<Vec3> spots;
    private final boolean anythingActive;
    private final String inHand;
    private final String activeProcesses;
    private final Map<List<Script.ScriptLine>, Move> moves = new LinkedHashMap<>();

    private MoveGenerator(SimView sim, String activeProcesses) {
        this.sim = sim;
        spots = reachable(sim);
        anythingActive = !activeProcesses.isEmpty();
        this.activeProcesses = activeProcesses;
        inHand = sim.thing(sim.heroState().carried())
                        .map(thing -> thing.type() + " " + sim.states(thing))
                        .orElse("nothing")
                + " while " + sim.states(sim.hero());
    }

    /** The middle of each tile that the hero can safely get to. */
    static List<Vec3> reachable(SimView sim) {
        List<Vec3> spots = new ArrayList<>();
        sim.paths().find(sim.hero(), spot -> !spots.add(spot), true);
        return spots;
    }

    public static List<Move> now(SimView sim) {
        return now(sim, activeProcesses(sim));
    }

    static List<Move> now(SimView sim, String activeProcesses) {
        return new MoveGenerator(sim, activeProcesses).list();
    }

    /** Describes what is in progress and worth waiting for; empty if nothing is. */
    static String activeProcesses(SimView sim) {
        return sim.things().stream()
                .filter(thing -> thing.id() != sim.hero().id()
                        && (thing.isMovingPassively()
                                || thing.type().isHostile()
                                || sim.states(thing).stream()
                                        .anyMatch(state -> Float.isFinite(sim.secondsLeft(thing, state)))))
                .map(thing -> thing.type() + " " + sim.states(thing))
                .distinct()
                .sorted()
                .collect(Collectors.joining(" "));
    }

    private List<Move> list() {
        List<Thing> things = sim.things().stream()
                .filter(thing -> thing.id() != sim.hero().id()
                        && !(thing.motion() instanceof Motion.Carried || thing.motion() instanceof Motion.Flying))
                .toList();
        things.stream().filter(this::isWorthStandingOn).forEach(thing -> offerStandingAt(thing, thing.tile()));
        for (Thing thing : things) {
            offerPushes(thing);
            offerHandActions(thing);
            sim.level().skills().stream()
                    .filter(grant -> sim.heroState().castsLeft(grant) > 0)
                    .forEach(grant -> casts(grant.skill(), thing));
        }
        offerWaits(things);
        return List.copyOf(moves.values());
    }

    private boolean isWorthStandingOn(Thing thing) {
        return thing.type().has(Behaviour.Underfoot.class)
                || thing.type().hasShape(Body.BodyShape.DECK)
                || sim.has(thing, Effect.Floor.class);
    }

    /** Besides waiting in place, the hero can get wet in a ford, keep clear, or wait where a feature suggests. */
    private void offerWaits(List<Thing> things) {
        Terrain terrain = sim.level().terrain();
        spots.stream()
                .map(Tile::at)
                .filter(tile -> terrain.ground(tile) == Ground.FORD)
                .findFirst()
                .ifPresent(ford -> offer(sim.hero(), Move.walk(ford), Move.waiting(Move.SOAK_SECONDS)));
        things.forEach(this::askFeatures);
        spots.stream()
                .max(Comparator.comparingDouble(
                        spot -> Math.min(4, GroundMath.distance(spot, sim.hero().position()))))
                .map(Tile::at)
                .ifPresent(tile -> offerStandingAt(sim.hero(), tile));
        offer(sim.hero(), Move.waiting(2));
        offer(sim.hero(), Move.waiting(7));
    }

    private void askFeatures(Thing thing) {
        for (Behaviour behaviour : thing.type().behaviours()) {
            if (sim.level().rules().features().typeOf(behaviour) instanceof Feature<Behaviour> feature) {
                feature.offerMoves(thing, behaviour, new SearchMoves() {
                    @Override
                    public void waitAt(Tile tile) {
                        offerStandingAt(thing, tile);
                    }

                    @Override
                    public void waitNear(Vec3 point) {
                        spots.stream()
                                .map(Tile::at)
                                .min(Comparator.comparingDouble(tile -> GroundMath.distance(tile.centre(0), point)))
                                .ifPresent(this::waitAt);
                    }

                    @Override
                    public void use(Action action, Tile tile) {
                        offer(thing, Move.use(action, tile));
                    }
                });
            }
        }
    }

    /**
     * Offers a walk to a tile, and a wait there if anything is in progress, as the place to wait can be the solution.
     */
    private void offerStandingAt(Thing by, Tile tile) {
        if (canStandOn(tile) && !tile.equals(sim.hero().tile())) {
            offer(by, Move.walk(tile));
            if (anythingActive) {
                offer(by, Move.walk(tile), Move.waiting(6));
            }
        }
    }

    private void offer(Thing to, Script.ScriptLine... lines) {
        Step last = lines[lines.length - 1].step();
        String steps = Stream.of(lines).map(Script.ScriptLine::text).collect(Collectors.joining(" "));
        String key = last instanceof Step.Wait || last instanceof Step.Walk
                ? steps + " amid " + activeProcesses
                : TILE.matcher(steps).replaceAll("") + " "
                        + (to.type().body() == null ? to.type().name() : Integer.toString(to.id())) + " "
                        + sim.states(to) + " with " + inHand;
        moves.putIfAbsent(List.of(lines), new Move(key, List.of(lines)));
    }

    private boolean canStandOn(Tile tile) {
        return spots.stream().anyMatch(spot -> Tile.at(spot).equals(tile));
    }

    private void offerPushes(Thing thing) {
        for (Direction way : thing.is(Body::pushable) && thing.motion() instanceof Motion.Loose
                ? Direction.ALL
                : List.<Direction>of()) {
            Tile behind = thing.tile().next(way.opposite());
            if (spots.stream()
                    .anyMatch(spot -> Tile.at(spot).equals(behind)
                            && Math.abs(spot.y() - thing.position().y()) < 0.4f)) {
                offer(thing, Move.walk(behind), Move.push(way));
            }
        }
    }

    /** Plain ground is not a target, and nor is the water on it, but what is beside a thing is. */
    private void offerHandActions(Thing thing) {
        Reach reach = sim.reach();
        Vec3 at = thing.position();
        boolean hasSensors = !thing.type().sensors().isEmpty() && !thing.model().isEmpty();
        boolean near = spots.stream().anyMatch(spot -> GroundMath.distance(spot, at) <= reach.range() + 0.6f);
        if (!sim.heroState().isCarrying()) {
            if (near && thing.is(Body::carriable)) {
                offer(thing, Move.use(Action.LIFT, thing.tile()));
            }
            if (near
                    && thing.type().senses(Elements.IMPACT)
                    && !thing.type().effects(Trigger.GAINS, struckBuff(thing)).isEmpty()) {
                offer(thing, Move.use(Action.STRIKE, thing.tile()));
            }
            return;
        }
        if (hasSensors && near) {
            offer(thing, Move.use(Action.STRIKE, thing.tile()));
        }
        List<Tile> places = !hasSensors
                ? List.of()
                : thing.type().body() == null
                        ? List.of(thing.tile())
                        : Direction.ALL.stream().map(thing.tile()::next).toList();
        for (Tile place : places) {
            Vec3 aim = place.centre(at.y());
            if (spots.stream()
                    .anyMatch(spot -> GroundMath.distance(spot, aim) > 0.5f
                            && GroundMath.distance(spot, aim) < 1.5f
                            && reach.drop(spot, aim).isPresent())) {
                offer(thing, Move.use(Action.DROP, place));
            }
            spots.stream()
                    .filter(spot -> GroundMath.distance(spot, aim) > 1.5f && GroundMath.distance(spot, aim) <= 3.01f)
                    .limit(4)
                    .filter(spot ->
                            GroundMath.distance(reach.heroThrowArc(spot, aim).to(), aim) < 0.1f)
                    .findFirst()
                    .ifPresent(spot -> offer(thing, Move.walk(Tile.at(spot)), Move.use(Action.THROW, place)));
        }
    }

    private static String struckBuff(Thing thing) {
        return thing.type().links().stream()
                .filter(link -> link.element().equals(Elements.IMPACT))
                .map(Link::buff)
                .findFirst()
                .orElse("");
    }

    /** Wind depends on the side that it comes from. Anything else is cast from the nearest spot, and the furthest. */
    private void casts(Skill skill, Thing thing) {
        boolean flies = skill.delivery() instanceof Skill.Missile missile
                && missile.flight().burst() == null;
        if (thing.type().sensors().isEmpty() || (!flies && !skill.affects(thing.type()))) {
            return;
        }
        Vec3 at = thing.position();
        List<Vec3> castSpots = spots.stream()
                .filter(spot -> !Tile.at(spot).equals(thing.tile())
                        && GroundMath.distance(spot, at) <= skill.reach() + 0.6f
                        && sim.aiming()
                                .reaches(
                                        skill,
                                        spot.plus(GroundMath.clampLength(
                                                GroundMath.between(spot, at), skill.reach() < 2 ? 0.6f : 0)),
                                        at))
                .toList();
        if (castSpots.isEmpty()) {
            return;
        }
        Script.ScriptLine cast = Move.cast(skill, thing.tile());
        if (thing.type().continuousEffectTypes().contains(Effect.Floor.class)
                && effectsOf(skill, thing.type()).anyMatch(Effect.Floor.class::isInstance)) {
            offerIceBridges(skill, thing);
        }
        boolean blows = skill.doses().stream().anyMatch(dose -> dose.element().equals(Elements.WIND));
        boolean doesMore = skill.offer().isPresent()
                || skill.doses().stream().anyMatch(dose -> !dose.element().equals(Elements.WIND));
        if (doesMore) {
            offer(thing, cast);
            castSpots.stream()
                    .filter(spot -> GroundMath.distance(spot, at) > 2)
                    .findFirst()
                    .ifPresent(spot -> offer(thing, Move.walk(Tile.at(spot)), cast));
        }
        if ((blows || !doesMore) && !thing.model().isEmpty()) {
            for (Direction way : Direction.ALL) {
                castSpots.stream()
                        .filter(spot -> Direction.nearest(at.x() - spot.x(), at.z() - spot.z()) == way)
                        .min(Comparator.comparingDouble(spot -> GroundMath.distance(spot, at)
                                - 4 * GroundMath.between(spot, at).unit().dot(way.vector())))
                        .ifPresent(spot -> offer(thing, Move.walk(Tile.at(spot)), cast));
            }
        }
    }

    private Stream<Effect> effectsOf(Skill skill, ThingType type) {
        Consequences consequences = new Consequences(sim.level().rules().table(), type);
        return Stream.concat(
                skill.doses().stream().flatMap(consequences::of),
                skill.offer().stream().flatMap(offer -> consequences.ofOffer(offer.buff())));
    }

    /** Freezing one tile of water opens nothing new, so a whole bridge to an unreached shore is a single move. */
    private void offerIceBridges(Skill skill, Thing water) {
        for (Direction way : Direction.ALL) {
            List<Script.ScriptLine> casts = new ArrayList<>();
            Tile tile = water.tile();
            for (;
                    sim.level().terrain().ground(tile) == Ground.DEEP_WATER && !canStandOn(tile);
                    tile = tile.next(way)) {
                casts.add(Move.cast(skill, tile));
            }
            if (casts.size() > 1
                    && canStandOn(water.tile().next(way.opposite()))
                    && !canStandOn(tile)
                    && Math.abs(sim.level().terrain().top(tile.x(), tile.y())
                                    - water.position().y())
                            < Terrain.STEP / 2) {
                offer(water, casts.toArray(Script.ScriptLine[]::new));
            }
        }
    }
}
