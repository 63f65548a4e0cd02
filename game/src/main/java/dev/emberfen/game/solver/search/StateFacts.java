package dev.emberfen.game.solver.search;

import java.util.ArrayList;
import dev.emberfen.game.content.thing.Behaviour;
import java.util.BitSet;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.elements.rules.Buff;
import java.util.List;
import dev.emberfen.game.sim.state.Motion;
import java.util.Optional;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.elements.core.Vec3;
/** A summary of how a state differs from the level's start. The search treats two states with the same facts as equal. */
final class StateFacts {
    private static final float ENDING_SECONDS = 2.5f;

        /** A plate with no weight this near counts as no further from one. */
    private static final int FAR = 12;

    private static final int GONE = 1;
    private static final int CARRIED = 2;
    private static final int AT = 3;
    private static final int HOLDS = 4;
    private static final int HOLDS_IN_HAND = 5;
    
    private static final int LACKS = 7;
    private static final int ENDING = 8;
    private static final int HEARTS = 9;
    private static final int SWITCHED = 10;
    private static final int STANCE = 11;
    private static final int REACH = 12;
    private static final int HERO_ABOUT = 13;
    private static final int SPENT = 14;

    /** The level's things as they start, by id. */
    record Start(List<Thing> things, List<List<Buff>> states, BitSet on) {
        static Start of(SimView sim) {
            List<Thing> things = sim.things().stream().filter(thing -> thing.id() < sim.level().placements().size()).toList();
            BitSet on = new BitSet();
            things.forEach(thing -> on.set(thing.id(), isOn(sim, thing)));
            return new Start(things, things.stream().map(sim::states).toList(), on);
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
    /** Which of the level's locks are open: its signals, walls and enemies. */
    private long locks;
    long cleared;
    int progress;

    private int promise = 2000;

    private boolean inProgress;

        private final List<Thing> plates = new ArrayList<>();
    private final List<Thing> weights = new ArrayList<>();

    private StateFacts() {}

    static StateFacts of(SimView sim, Start start) {
        StateFacts facts = new StateFacts();
        List<Thing> things = sim.things();
        int next = 0;
        for (int index = 0; index < start.things().size(); index++) {
            Thing first = start.things().get(index);
            if (next < things.size() && things.get(next).id() == first.id()) {
                facts.addPlaced(sim, things.get(next++), first, start.states().get(index), start.on().get(first.id()));
            } else {
                facts.events.add(Hashes.of(GONE, first.id()));
                boolean barred = first.type().isHostile() || (first.motion() instanceof Motion.Fixed && first.is(body -> body.shape().isCompact() && !body.passable()));
                facts.promise += barred ? 1 : first.type().body() != null ? -1 : 0;
                if (barred) {
                    facts.cleared += Hashes.of(GONE, first.id());
                    facts.progress++;
                }
                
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
                facts.promise += there.get(index).type().has(Behaviour.Machine.class) ? Tune.get("poi", 1) : 0;
            }
            (sim.level().terrain().ground(tile).isWater() ? facts.places : facts.reach).add(Hashes.of(REACH, Hashes.of(tile)));
        }
        // The hero's position within its region matters only while something is in progress.
        facts.inProgress = Activity.of(sim, things) != Activity.NONE;
        if (facts.inProgress) {
            facts.details += Hashes.of(HERO_ABOUT, sim.hero().tile().x() / 2, sim.hero().tile().y() / 2);
        }
        for (String skill : sim.heroState().spentCasts()) {
            facts.details += Hashes.of(SPENT, skill.hashCode());
        }
        return facts;
    }

    private void addPlaced(SimView sim, Thing thing, Thing first, List<Buff> firstStates, boolean wasOn) {
        int id = thing.id();
        boolean isHero = id == sim.hero().id();
        List<Buff> states = sim.states(thing);
        boolean wanders = isHero || (thing.type().walks() && states.isEmpty() && thing.type().find(Behaviour.Walker.class).orElseThrow().wanders());
        if (thing.motion() instanceof Motion.Carried) {
            events.add(Hashes.of(CARRIED, id));
        } else if (!wanders && ((!thing.position().equals(first.position()) && placeOf(thing) != placeOf(first)) || !states.equals(firstStates))) {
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
                progress += first.health().hearts() - thing.health().hearts();
            }
        }
                boolean isOn = isOn(sim, thing);
        if (isOn && !wasOn && thing.tile().equals(sim.hero().tile()) && thing.type().has(Behaviour.Underfoot.class)) {
            // The hero can always come back to a plate. What it opens is a fact of its own.
            places.add(Hashes.of(SWITCHED, id));
        } else if (isOn != wasOn) {
            events.add(Hashes.of(SWITCHED, id));
            locks += Hashes.of(SWITCHED, id);
            progress++;
        }
        if (thing.type().has(Behaviour.Underfoot.class) && thing.type().has(Behaviour.Sender.class) && !wasOn) {
            plates.add(thing);
        } else if (thing.is(Body::pushable)) {
            weights.add(thing);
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
        (isHardToMove(thing) && !thing.model().isEmpty() ? positions : places).add(Hashes.of(Hashes.of(AT, name), placeOf(thing), Hashes.of(states)));
    }

    private void addStates(SimView sim, Thing thing, long name, List<Buff> firstStates) {
        List<Buff> states = sim.states(thing);
        // One tile of water steaming is much like the next.
        long sort = thing.model().isEmpty() ? thing.type().name().hashCode() : name;
        boolean timed = Activity.hasTimer(sim, thing);
        for (int index = 0; index < states.size(); index++) {
            Buff state = states.get(index);
            if (!holds(firstStates, state)) {
                events.add(Hashes.of(thing.motion() instanceof Motion.Carried ? HOLDS_IN_HAND : HOLDS, sort, state.index()));
                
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
        return !thing.is(Body::carriable) && (!thing.type().walks() || (!thing.type().has(Behaviour.Hero.class) && Tune.get("hunterPos", 1) == 1));
    }

    /** Higher with more left to use and more that can be got to. */
    int promise() {
        return Math.max(0, Math.min(4000, promise));
    }

        /** About how many pushes it would take to weigh down every plate: each in turn takes the nearest weight left. */
    int pushesToGo() {
        BitSet taken = new BitSet();
        for (int index = 0; index < weights.size(); index++) {
            for (Thing plate : plates) {
                taken.set(index, taken.get(index) || plate.tile().equals(weights.get(index).tile()));
            }
        }
        int sum = 0;
        for (Thing plate : plates) {
            int nearest = -1;
            int least = FAR;
            for (int index = 0; index < weights.size(); index++) {
                Tile tile = weights.get(index).tile();
                int steps = Math.abs(tile.x() - plate.tile().x()) + Math.abs(tile.y() - plate.tile().y());
                if (steps < least && (steps == 0 || !taken.get(index))) {
                    nearest = index;
                    least = steps;
                }
            }
            if (nearest >= 0) {
                taken.set(nearest);
            }
            sum += least;
        }
        return sum;
    }

    boolean isInProgress() {
        return inProgress;
    }

    long locks() {
        return locks + cleared;
    }

    long key() {
        return events.sum() + positions.sum() + places.sum() + reach.sum() + details;
    }
}
