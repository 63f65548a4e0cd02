package dev.emberfen.game.solver.search;

import dev.emberfen.elements.Link;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.level.Target;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Hits;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.SearchMoves;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.effect.Area;
import dev.emberfen.game.sim.hero.Reach;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Lists the moves that the search can try from the current state. It looks only at the world, never at a level's scripts. */
public final class MoveGenerator {
    private static final int SOAK_SECONDS = 1;
    private static final int ROAM_SECONDS = 3;
    private static final int THROWS_TRIED = 4;

    /** Places to be seen at, or to keep clear at, are this far apart. */
    private static final float ROAM_SPACING = 2.5f;

    private final SimView sim;
    private final CastMoves casts;
    private final Map<Long, Move> moves = new LinkedHashMap<>();
    private Spots spots = Spots.NONE;
    private long activity;
    private long inHand;

    MoveGenerator(SimView sim) {
        this.sim = sim;
        casts = new CastMoves(sim);
    }

    public static List<Move> now(SimView sim) {
        return new MoveGenerator(sim).list();
    }

    List<Move> list() {
        List<Thing> things = new ArrayList<>(sim.things());
        moves.clear();
        spots = Spots.of(sim);
        activity = Activity.of(sim, things);
        inHand = Hashes.of(
                sim.thing(sim.heroState().carried()).map(this::sortOf).orElse(0L), Hashes.of(sim.states(sim.hero())));
        things.removeIf(thing -> thing.id() == sim.hero().id()
                || thing.motion() instanceof Motion.Carried
                || thing.motion() instanceof Motion.Flying);
        for (Thing thing : things) {
            if (isWorthStandingOn(thing)) {
                offerStandingAt(thing, thing.tile());
            }
        }
        for (Thing thing : things) {
            offerPushes(thing);
            offerHandActions(thing);
            for (Level.SkillGrant grant : sim.level().skills()) {
                if (sim.heroState().castsLeft(grant) > 0) {
                    casts.offer(grant.skill(), thing, spots, steps -> offer(thing, Move.Purpose.ACT, steps));
                }
            }
        }
        offerWaits(things);
        return List.copyOf(moves.values());
    }

    private long sortOf(Thing thing) {
        return Hashes.of(
                thing.type().body() == null ? thing.type().name().hashCode() : thing.id(),
                Hashes.of(sim.states(thing)));
    }

    private boolean isWorthStandingOn(Thing thing) {
        return thing.type().has(Behaviour.Underfoot.class)
                || thing.type().hasShape(Body.BodyShape.DECK)
                || sim.has(thing, Effect.Floor.class);
    }

    /** Besides waiting in place, the hero can get wet, keep clear, be seen, or wait where a feature suggests. */
    private void offerWaits(List<Thing> things) {
        offer(sim.hero(), Move.Purpose.WAIT, List.of(new Step.Wait(2)));
        offerWatching(List.of());
        Terrain terrain = sim.level().terrain();
        spots.first(spot -> terrain.ground(Tile.at(spot)) == Ground.FORD).ifPresent(this::offerSoak);
        boolean hunted = false;
        for (Thing thing : things) {
            askFeatures(thing);
            hunted |= thing.type().watchesForHero();
            if (thing.isOn(Behaviour.Emitter.class)) {
                Hit jet = Hits.aimed(
                        thing.type().find(Behaviour.Emitter.class).orElseThrow().hit(),
                        GroundMath.heading(thing.facing()));
                if (jet.doses().stream().anyMatch(dose -> sim.hero().type().senses(dose.element()))) {
                    spots.first(spot -> sim.coverage().covers(new Area(jet, thing.position()), spot))
                            .ifPresent(this::offerSoak);
                }
            }
        }
        Vec3 here = sim.hero().position();
        spots.best(spot -> -Math.min(4, GroundMath.distance(spot, here)))
                .ifPresent(spot -> offerStandingAt(sim.hero(), Tile.at(spot)));
        if (hunted) {
            for (Vec3 spot : spots.spreadOut(ROAM_SPACING)) {
                offer(sim.hero(), Move.Purpose.ROAM, List.of(walk(Tile.at(spot)), new Step.Wait(ROAM_SECONDS)));
            }
        }
    }

    private void offerSoak(Vec3 spot) {
        offer(sim.hero(), Move.Purpose.ROAM, List.of(walk(Tile.at(spot)), new Step.Wait(SOAK_SECONDS)));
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
                        spots.best(spot -> GroundMath.distance(spot, point)).ifPresent(spot -> waitAt(Tile.at(spot)));
                    }

                    @Override
                    public void use(Action action, Tile tile) {
                        offerUse(thing, action, tile);
                    }
                });
            }
        }
    }

    /** Offers a walk to a tile, and a wait there if anything is in progress, as the place to wait can be the solution. */
    private void offerStandingAt(Thing by, Tile tile) {
        if (spots.on(tile) != null && !tile.equals(sim.hero().tile())) {
            boolean leaves = by.type().has(Behaviour.Exit.class);
            offer(by, leaves ? Move.Purpose.LEAVE : Move.Purpose.ACT, List.of(walk(tile)));
            if (activity != Activity.NONE) {
                offerWatching(List.of(walk(tile)));
            }
        }
    }

    private void offerWatching(List<Step> walk) {
        long id = Hashes.of(walk.isEmpty() ? -1 : Hashes.of(((Target.At) ((Step.Walk) walk.get(0)).to()).tile()), 1);
        moves.putIfAbsent(
                id, new Move(walk, Move.Pause.WATCH, Move.Purpose.WAIT, Thing.NONE, id, Hashes.of(id, activity)));
    }

    static Step walk(Tile tile) {
        return new Step.Walk(new Target.At(tile));
    }

    private static Step use(Action action, Tile tile) {
        return new Step.Use(action, "", new Target.At(tile));
    }

    private void offerUse(Thing to, Action action, Tile tile) {
        offer(to, Move.Purpose.ACT, List.of(use(action, tile)));
    }

    private void offer(Thing to, Move.Purpose purpose, List<Step> steps) {
        long id = steps.get(0) instanceof Step.Push ? Hashes.of(sim.hero().tile()) : 0;
        long kinds = 0;
        for (Step step : steps) {
            long kind = step instanceof Step.Use use
                    ? Hashes.of(use.action().name().hashCode(), use.skill().hashCode())
                    : step instanceof Step.Push push
                            ? Hashes.of(push.direction().dx(), push.direction().dy())
                            : step instanceof Step.Wait wait ? Float.floatToIntBits(wait.seconds()) : 1;
            Target target =
                    step instanceof Step.Use use ? use.target() : step instanceof Step.Walk walk ? walk.to() : null;
            kinds = kind;
            id = Hashes.of(
                    id,
                    kind,
                    target instanceof Target.At at
                            ? Hashes.of(at.tile())
                            : target instanceof Target.Named named ? -named.placement() : 0);
        }
        Step last = steps.get(steps.size() - 1);
        long sort = last instanceof Step.Wait || last instanceof Step.Walk
                ? Hashes.of(id, activity)
                : Hashes.of(kinds, sortOf(to), inHand);
        moves.putIfAbsent(
                id,
                new Move(
                        steps,
                        last instanceof Step.Wait ? Move.Pause.NONE : Move.Pause.SETTLE,
                        purpose,
                        to.id(),
                        id,
                        sort));
    }

    private void offerPushes(Thing thing) {
        if (!thing.is(Body::pushable) || !(thing.motion() instanceof Motion.Loose)) {
            return;
        }
        for (Direction way : Direction.ALL) {
            Tile behind = thing.tile().next(way.opposite());
            Vec3 spot = spots.on(behind);
            if (spot != null
                    && Math.abs(spot.y() - thing.position().y()) < 0.4f
                    && (activity != Activity.NONE
                            || sim.refusals().push(thing, way).isEmpty())) {
                offer(
                        thing,
                        Move.Purpose.ACT,
                        behind.equals(sim.hero().tile())
                                ? List.of(new Step.Push(way, 1))
                                : List.of(walk(behind), new Step.Push(way, 1)));
            }
        }
    }

    /** Plain ground is not a target, and nor is the water on it, but what is beside a thing is. */
    private void offerHandActions(Thing thing) {
        if (thing.model().isEmpty() && !thing.is(Body::carriable)) {
            return;
        }
        Vec3 at = thing.position();
        float range = sim.reach().range() + 0.6f;
        boolean near = spots.firstWithin(range, at, spot -> true) != null;
        if (!sim.heroState().isCarrying()) {
            if (near && thing.is(Body::carriable)) {
                offerUse(thing, Action.LIFT, thing.tile());
            }
            if (near && yieldsToStrike(thing.type())) {
                offerUse(thing, Action.STRIKE, thing.tile());
            }
        } else if (!thing.type().sensors().isEmpty()) {
            if (near) {
                offerUse(thing, Action.STRIKE, thing.tile());
            }
            offerPlacing(thing, thing.tile());
            if (thing.type().body() != null) {
                for (Direction way : Direction.ALL) {
                    offerPlacing(thing, thing.tile().next(way));
                }
            }
        }
    }

    private void offerPlacing(Thing by, Tile place) {
        Reach reach = sim.reach();
        Vec3 aim = place.centre(by.position().y());
        if ((by.type().body() == null || !place.equals(by.tile()))
                && spots.firstWithin(
                                1.49f,
                                aim,
                                spot -> GroundMath.distance(spot, aim) > 0.5f
                                        && reach.drop(spot, aim).isPresent())
                        != null) {
            offerUse(by, Action.DROP, place);
        }
        int[] tries = {0};
        Predicate<Vec3> hits = spot -> GroundMath.distance(spot, aim) > 1.5f
                && tries[0]++ < THROWS_TRIED
                && GroundMath.distance(reach.heroThrowArc(spot, aim).to(), aim) < 0.1f;
        Vec3 from = spots.firstWithin(3.01f, aim, hits);
        if (from != null) {
            offer(by, Move.Purpose.ACT, List.of(walk(Tile.at(from)), use(Action.THROW, place)));
        }
        // Where the hero is left matters most when the throw itself does something.
        tries[0] = 0;
        Vec3 beyond = place.equals(by.tile()) && by.type().body() != null ? spots.lastWithin(3.01f, aim, hits) : null;
        if (beyond != null) {
            offer(by, Move.Purpose.ACT, List.of(walk(Tile.at(beyond)), use(Action.THROW, place)));
        }
    }

    private static boolean yieldsToStrike(ThingType type) {
        for (Link link : type.links()) {
            if (link.element().name().equals(Elements.IMPACT.name())) {
                return !type.effects(Trigger.GAINS, link.buff()).isEmpty();
            }
        }
        return false;
    }
}
