package dev.emberfen.game.solver.search;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** A summary of how a state differs from the level's start. The search treats two states with the same facts as equal. */
final class StateFacts {
    private static final float ENDING_SECONDS = 2.5f;

    /** Runs to the exit that differ by this many tiles count as different. */
    private static final float RUN_BAND = 4.5f;

    private static final int GONE = 1;
    private static final int CARRIED = 2;
    private static final int AT = 3;
    private static final int HOLDS = 4;
    private static final int HOLDS_IN_HAND = 5;

    private static final int RUN_TO_EXIT = 6;
    private static final int LACKS = 7;
    private static final int ENDING = 8;
    private static final int HEARTS = 9;
    private static final int SWITCHED = 10;
    private static final int STANCE = 11;
    private static final int REACH = 12;
    private static final int HERO_ABOUT = 13;
    private static final int SPENT = 14;

    /** The level's things as they start, by id. */
    record Start(List<Thing> things, List<List<Buff>> states, BitSet on, Optional<Vec3> exit) {
        static Start of(SimView sim) {
            List<Thing> things = sim.things().stream()
                    .filter(thing -> thing.id() < sim.level().placements().size())
                    .toList();
            BitSet on = new BitSet();
            things.forEach(thing -> on.set(thing.id(), isOn(sim, thing)));
            return new Start(
                    things,
                    things.stream().map(sim::states).toList(),
                    on,
                    things.stream()
                            .filter(thing -> thing.type().has(Behaviour.Exit.class))
                            .findFirst()
                            .map(Thing::position));
        }
    }

    /** What has happened to things. */
    final LongList events = new LongList();
    /** Where things are that cannot simply be carried about. */
    final LongList positions = new LongList();
    /** Where all else is, and where things hold their states. */
    final LongList places = new LongList();
    /** The dry tiles that the hero can get to. */
    final LongList reach = new LongList();
    /** What tells two states apart, but does not count as novelty. */
    private long details;
    /** Which signals have changed. */
    private long switched;
    /** Which walls and enemies are gone or hurt. */
    private long cleared;

    private int locksOpened;
    private int promise = BestScores.MAX_SCORE / 2;
    private boolean inProgress;
    private int carried;
    private final PlateDistance plateDistance = new PlateDistance();

    private StateFacts() {}

    static StateFacts of(SimView sim, Start start) {
        StateFacts facts = new StateFacts();
        List<Thing> things = sim.things();
        facts.carried = sim.heroState().carried();
        int next = 0;
        for (int index = 0; index < start.things().size(); index++) {
            Thing first = start.things().get(index);
            if (next < things.size() && things.get(next).id() == first.id()) {
                facts.addPlaced(
                        sim,
                        things.get(next++),
                        first,
                        start.states().get(index),
                        start.on().get(first.id()));
            } else {
                facts.addGone(first);
            }
        }
        for (Thing thing : things.subList(next, things.size())) {
            // A spawned thing has no stable id, and a mark on the ground changes nothing.
            if (!thing.type().sensors().isEmpty()) {
                long name = Hashes.of(thing.type().name().hashCode(), Hashes.of(thing.tile()));
                facts.addPlace(thing, name, sim.states(thing));
                facts.addStates(sim, thing, name, List.of());
            }
        }
        for (Vec3 spot : sim.paths().reachable(sim.hero())) {
            Tile tile = Tile.at(spot);
            List<Thing> there = sim.thingsOn(tile);
            for (int index = 0; index < there.size(); index++) {
                facts.promise += there.get(index).type().has(Behaviour.Machine.class) ? 1 : 0;
            }
            (sim.level().terrain().ground(tile).isWater() ? facts.places : facts.reach)
                    .add(Hashes.of(REACH, Hashes.of(tile)));
        }
        // The hero's position within its region matters only while something is in progress.
        facts.inProgress = Activity.of(sim, things) != Activity.NONE;
        if (facts.inProgress) {
            facts.details += Hashes.of(
                    HERO_ABOUT, sim.hero().tile().x() / 2, sim.hero().tile().y() / 2);
            // A way out may stay open only for a moment, so it matters how far the hero has to run.
            start.exit()
                    .ifPresent(exit -> facts.positions.add(Hashes.of(RUN_TO_EXIT, (int)
                            (GroundMath.distance(exit, sim.hero().position()) / RUN_BAND))));
        }
        for (String skill : sim.heroState().spentCasts()) {
            facts.details += Hashes.of(SPENT, skill.hashCode());
        }
        return facts;
    }

    private void addGone(Thing first) {
        long fact = Hashes.of(GONE, first.id());
        events.add(fact);
        boolean wasWall = first.motion() instanceof Motion.Fixed
                && first.is(body -> body.shape().isCompact() && !body.passable());
        if (wasWall || first.type().isHostile()) {
            cleared += fact;
            locksOpened++;
            promise++;
        } else if (first.type().body() != null) {
            promise--;
        }
    }

    private void addPlaced(SimView sim, Thing thing, Thing first, List<Buff> firstStates, boolean wasOn) {
        int id = thing.id();
        boolean isHero = id == sim.hero().id();
        List<Buff> states = sim.states(thing);
        boolean wanders = isHero
                || (thing.type().walks()
                        && states.isEmpty()
                        && thing.type()
                                .find(Behaviour.Walker.class)
                                .orElseThrow()
                                .wanders());
        if (thing.motion() instanceof Motion.Carried) {
            events.add(Hashes.of(CARRIED, id));
        } else if (!wanders
                && ((!thing.position().equals(first.position()) && placeOf(thing) != placeOf(first))
                        || !states.equals(firstStates))) {
            addPlace(thing, id, states);
        }
        if (!states.isEmpty() || !firstStates.isEmpty()) {
            addStates(sim, thing, id, firstStates);
        }
        if (thing.health().hearts() != first.health().hearts()) {
            long hearts = Hashes.of(HEARTS, id, thing.health().hearts());
            if (isHero) {
                details += hearts;
                promise += thing.health().hearts() - first.health().hearts();
            } else {
                events.add(hearts);
                cleared += hearts;
                locksOpened += first.health().hearts() - thing.health().hearts();
            }
        }
        boolean isOn = isOn(sim, thing);
        if (isOn
                && !wasOn
                && thing.tile().equals(sim.hero().tile())
                && thing.type().has(Behaviour.Underfoot.class)) {
            // The hero can always come back to a plate. What it opens is a fact of its own.
            places.add(Hashes.of(SWITCHED, id));
        } else if (isOn != wasOn) {
            events.add(Hashes.of(SWITCHED, id));
            switched += Hashes.of(SWITCHED, id);
            locksOpened++;
        }
        if (thing.type().has(Behaviour.Underfoot.class) && thing.type().has(Behaviour.Sender.class) && !wasOn) {
            plateDistance.addPlate(thing.tile());
        } else if (thing.is(Body::pushable)) {
            plateDistance.addWeight(thing.tile());
        }
        for (int index = 0; index < thing.states().size(); index++) {
            Optional<String> fact = thing.states().get(index).searchFact();
            if (fact.isPresent() && !fact.equals(first.states().get(index).searchFact())) {
                events.add(Hashes.of(STANCE, id, fact.get().hashCode()));
            }
        }
    }

    private static boolean isOn(SimView sim, Thing thing) {
        return sim.signals().isSending(thing.id()) || thing.isOn();
    }

    private static long placeOf(Thing thing) {
        return Hashes.of(thing.tile()) * 64 + Math.round(thing.position().y() / Terrain.STEP);
    }

    private void addPlace(Thing thing, long name, List<Buff> states) {
        (isHardToMove(thing) && !thing.model().isEmpty() ? positions : places)
                .add(Hashes.of(Hashes.of(AT, name), placeOf(thing), Hashes.of(states)));
    }

    private void addStates(SimView sim, Thing thing, long name, List<Buff> firstStates) {
        List<Buff> states = sim.states(thing);
        // One tile of water steaming is much like the next.
        long sort = thing.model().isEmpty() ? thing.type().name().hashCode() : name;
        boolean timed = Activity.hasTimer(sim, thing);
        for (int index = 0; index < states.size(); index++) {
            Buff state = states.get(index);
            if (!holds(firstStates, state)) {
                events.add(Hashes.of(
                        thing.motion() instanceof Motion.Carried ? HOLDS_IN_HAND : HOLDS, sort, state.index()));
            }
            if (timed && sim.secondsLeft(thing, state) < ENDING_SECONDS) {
                details += Hashes.of(ENDING, name, state.index());
            }
        }
        for (int index = 0; index < firstStates.size(); index++) {
            if (!holds(states, firstStates.get(index))) {
                events.add(Hashes.of(LACKS, sort, firstStates.get(index).index()));
            }
        }
    }

    private static boolean holds(List<Buff> states, Buff state) {
        for (int index = 0; index < states.size(); index++) {
            if (states.get(index).index() == state.index()) {
                return true;
            }
        }
        return false;
    }

    private static boolean isHardToMove(Thing thing) {
        return !thing.is(Body::carriable) && !thing.type().has(Behaviour.Hero.class);
    }

    /** Higher with more left to use and more that can be got to. */
    int promise() {
        return Math.max(0, Math.min(BestScores.MAX_SCORE, promise));
    }

    int pushesToGo() {
        return plateDistance.pushes();
    }

    int carried() {
        return carried;
    }

    int locksOpened() {
        return locksOpened;
    }

    long cleared() {
        return cleared;
    }

    boolean isInProgress() {
        return inProgress;
    }

    /** Which of the level's locks are open: its signals, walls and enemies. */
    long locks() {
        return switched + cleared;
    }

    long key() {
        return events.sum() + positions.sum() + places.sum() + reach.sum() + details;
    }
}
